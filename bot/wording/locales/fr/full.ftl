full-table = Dommage, les { $count } places de cette table sont prises.
full-watch = Tu peux rester pour regarder.
full-night = Une soirée accueille tout le monde, sur plusieurs tables.
full-night-outside-thread = Une soirée accueille tout le monde : tape `/night` hors de ce fil.
full-another-table = Tu peux ouvrir une autre table avec `/play`.
full-button-night = Lancer une soirée
