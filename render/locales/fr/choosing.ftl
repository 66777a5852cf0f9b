drawn-choosing = Choix en cours : { $count }
drawn-chosen = Cartes choisies
