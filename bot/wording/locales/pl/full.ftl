full-table = Niestety, wszystkie miejsca są zajęte: ten stół ma ich { $count }.
full-watch = Możesz zostać i oglądać.
full-night = Wieczór pomieści wszystkich, przy kilku stołach.
full-night-outside-thread = Wieczór pomieści wszystkich: wpisz `/night` poza tym wątkiem.
full-another-table = Inny stół otworzysz przez `/play`.
full-button-night = Urządź wieczór
