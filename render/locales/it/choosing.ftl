drawn-choosing = Scelta in corso: { $count }
drawn-chosen = Tutti hanno scelto
