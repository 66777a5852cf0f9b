drawn-choosing = Trwa wybór: { $count } os.
drawn-chosen = Wszyscy wybrali
