replay-heading = Replay: { $game }
replay-hand = Runde { $number } von { $last }
replay-move = Zug { $number } von { $last }
replay-deal = Nach dem Geben
replay-holds = { $name } hat { $cards }.
replay-film-alt = Eine Animation von { $game }, mit offenen Karten bis zum Ende gespielt.

replay-back = Zurück
replay-next = Weiter
replay-end-of-hand = Rundenende
replay-end-of-game = Spielende
replay-previous-hand = Vorige Runde
replay-film-of-hand = Letzte Runde als GIF
replay-film-of-game = Spiel als GIF
replay-pick-move = Zu einem Zug springen
replay-pick-hand = Zu einer Runde springen

record-about = Diese Datei enthält den Seed des Spiels und jeden Zug, aber keine Namen. Ihr Fingerabdruck, `{ $fingerprint }`, stand von Anfang an unter **{ button-rules }**.
record-how-to-check = Wer Card Night installiert hat, kann sie prüfen: `cardnight verify { $file }`
