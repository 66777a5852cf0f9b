full-table = Schade, alle Plätze sind besetzt: Dieser Tisch hat Platz für { $count }.
full-watch = Du kannst gern zuschauen.
full-night = Bei einem Kartenabend ist Platz für alle, an mehreren Tischen.
full-night-outside-thread = Bei einem Kartenabend ist Platz für alle: Tipp `/night` außerhalb dieses Threads.
full-another-table = Mit `/play` eröffnest du einen weiteren Tisch.
full-button-night = Abend starten
