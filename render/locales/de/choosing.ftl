drawn-choosing = Noch am Wählen: { $count }
drawn-chosen = Alle haben gewählt
