help-tour =
    ### Card Night
    Gib `/play` ein, wähle ein Spiel und drück **{ button-start }**. Die anderen drücken **{ button-join }**, freie Plätze übernimmt die KI.
help-section =
    .together = Zusammenkommen
    .during = Im Spiel
    .yours = Für dich
    .managers = Für die Serververwaltung
help-command =
    .play = `/play` eröffnet einen Tisch, hier oder per DM mit mir
    .invite = `/invite` hält jemandem einen Platz frei
    .tables = `/tables` zeigt Lobbys, Spiele zum Einsteigen und Kartenabende des Servers
    .night = `/night` veranstaltet einen Kartenabend für den ganzen Server
    .daily = `/daily` ist ein kurzes Spiel pro Tag, mit denselben Karten für alle
    .season = `/season` zeigt die Tabelle der Saison über alle Spiele
    .games = `/games` zeigt deine Spiele, zuerst die, in denen du dran bist
    .hand = `/hand` zeigt nur dir deine Karten
    .table = `/table` holt den Tisch im Chat nach unten
    .leave = `/leave` gibt deinen Platz einer KI
    .end = `/end` schließt den Tisch: eine Niederlage, außer du führst
    .resume = `/resume` setzt ein pausiertes Spiel fort
    .profile = `/profile` für Name, Bild, Rückseiten und den Textmodus für Screenreader
    .stats = `/stats` zeigt deine Bilanz
    .leaderboard = `/leaderboard` zeigt die Rangliste des Servers
    .forget-me = `/forget-me` löscht, was ich über dich speichere
    .settings = `/settings` legt die Hausregeln fest
    .moderate = `/moderate` erklärt `/remove`, `/bar`, `/unbar` und `/reset-leaderboard`
help-credits = Emoji-Grafiken: [Twemoji](<https://github.com/jdecked/twemoji>) von Twitter, Inc. und weiteren Mitwirkenden, unter [CC-BY 4.0](<https://creativecommons.org/licenses/by/4.0/>), skaliert und auf Karten gesetzt. Schriften: Fredoka One, Nunito, Noto Sans und Noto Sans CJK, unter der SIL Open Font License.
help-pick-game = Spielregeln lesen
help-to-tour = Zur Übersicht
help-more-in-servers = Auf einem Server mit Card Night gibt es außerdem Kartenabende, Ranglisten und Hausregeln.

help-example-alt = Ein laufendes Spiel.
help-options = **Optionen**, in der Lobby unter **{ button-setup }**
help-option = **{ $label }** ({ $allowed }): { $help }.
help-option-with-default = **{ $label }** ({ $allowed }; Standard: { $usual }): { $help }.
help-range = { $low } bis { $high }
