help-tour =
    ### Card Night
    Gib `/play` ein, wähle ein Spiel und drück **{ button-start }**. Die anderen drücken **{ button-join }**, freie Plätze übernimmt die KI. **{ button-rules }** erklärt an jedem Tisch das Spiel.

    {"**"}Zusammenkommen**
    `/play` eröffnet einen Tisch, hier oder per DM mit mir
    `/invite` hält jemandem einen Platz frei
    `/tables` zeigt die offenen Lobbys und Kartenabende des Servers
    `/night` veranstaltet einen Kartenabend für den ganzen Server
    `/daily` ist ein kurzes Spiel pro Tag, mit denselben Karten für alle

    {"**"}Im Spiel**
    `/games` zeigt deine Spiele, zuerst die, in denen du dran bist
    `/hand` zeigt nur dir deine Karten
    `/table` holt den Tisch im Kanal nach unten
    `/leave` gibt deinen Platz einer KI
    `/end` schließt den Tisch: eine Niederlage, außer du führst
    `/resume` setzt ein pausiertes Spiel fort

    {"**"}Für dich**
    `/profile` für Name, Bild, Rückseiten und den Textmodus für Screenreader
    `/stats` zeigt deine Bilanz
    `/leaderboard` zeigt die Rangliste des Servers
    `/forget-me` löscht, was ich über dich speichere

    {"**"}Für die Serververwaltung**
    `/settings` legt die Hausregeln fest
    `/moderate` erklärt `/remove`, `/bar`, `/unbar` und `/reset-leaderboard`
help-credits = Emoji-Grafiken: [Twemoji](<https://github.com/jdecked/twemoji>) von Twitter, Inc. und weiteren Mitwirkenden, unter [CC-BY 4.0](<https://creativecommons.org/licenses/by/4.0/>), skaliert und auf Karten gesetzt. Schriften: Fredoka One, Nunito, Noto Sans und Noto Sans CJK, unter der SIL Open Font License.
help-pick-game = Spielregeln lesen
help-to-tour = Zur Übersicht

help-example-alt = Ein laufendes Spiel.
help-options = **Optionen**, für `/play` oder in der Lobby unter **{ button-setup }**
help-option = **{ $label }** ({ $allowed }): { $help }.
help-option-with-default = **{ $label }** ({ $allowed }; Standard: { $usual }): { $help }.
help-range = { $low } bis { $high }
