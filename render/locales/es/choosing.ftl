drawn-choosing = Aún eligiendo: { $count }
drawn-chosen = Cartas elegidas
