drawn-choosing = { $count } ainda escolhendo
drawn-chosen = Cartas escolhidas
