drawn-choosing = Ещё выбирают: { $count }
drawn-chosen = Все выбрали
