drawn-choosing = { $count } kişi seçiyor
drawn-chosen = Herkes seçti
