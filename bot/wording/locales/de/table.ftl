table-hand-number = Runde { $number }
table-turn = { $who ->
     [you] Du bist dran.
    *[other] { $who } ist dran.
    }
table-where-cards-are = Unter **{ button-my-hand }** siehst und spielst du deine Karten.
table-covered = **Eine KI spielt für dich.** Mit **{ button-come-back }** übernimmst du wieder.
table-no-pictures = Wir spielen mit Text, weil mir hier die Berechtigung „Dateien anhängen“ fehlt.
table-sealed = Gemischt und versiegelt: { $fingerprint }
table-hint = **Mein Rat:** { $advice }
table-not-seated = Du sitzt nicht mehr an diesem Tisch.

news-declined = { $name } hat abgesagt.
news-invitation-expired = Die Einladung an { $name } ist verfallen.
news-left = { $name } ist gegangen.
news-took-seat = { $name } hat einen Platz übernommen.
news-replaced = Eine KI behält jetzt den Platz von { $name }.
news-removed = Ein Mod hat { $name } vom Tisch entfernt.
news-gave-way = Hier hat niemand gespielt, darum musste der Tisch einem anderen weichen.
news-resumed = { $name } setzt das Spiel fort.
news-ended = { $name } hat den Tisch geschlossen.
news-abandoned = Alle sind gegangen, der Tisch ist geschlossen.
news-expired = Niemand kam zurück, der Tisch ist geschlossen.
news-idle = Niemand spielt, darum ist das Spiel pausiert.
news-channel-gone = Der Kanal ist weg, darum habe ich den Tisch abgeräumt.
news-thread-locked = Der Thread ist gesperrt, darum habe ich den Tisch abgeräumt.
news-no-access = Mir fehlt dort jetzt „Kanal ansehen“ oder „Nachrichten senden“, darum habe ich den Tisch abgeräumt.
news-time-up = Die Zeit ist um, es zählt der aktuelle Stand.
news-called-off = Dieses Spiel wurde abgesagt.
news-bot-removed = Ich wurde vom Server entfernt, darum habe ich den Tisch abgeräumt.

reminder-notice = { $player }, du bist bei { $game } dran.
reminder-ai-steps-in = { $player }, du bist bei { $game } immer noch dran. Eine KI übernimmt { $when }.
reminder-put-away = { $player }, du bist bei { $game } immer noch dran. Das Spiel wird { $when } pausiert.
reminder-where = Der Tisch steht in { $channel }.
reminder-covered = { $player }, bei { $game } spielt eine KI für dich.

question-which-seat = Wessen Platz möchtest du übernehmen?
question-which-absentee = Wessen Platz soll die KI behalten?
question-which-game = Welches Spiel möchtest du hier fortsetzen?
    .answer = { $game }, Runde { $number }

ending-next-deal = Gleich wird neu gegeben.
ending-winner = { Who } gewinn{ st }!
ending-team-wins = { $with_you ->
     [yes] { $names }, ihr gewinnt!
    *[no] { $names } gewinnen!
    }
ending-shared-win = { $with_you ->
     [yes] { $names }, ihr teilt euch den Sieg!
    *[no] { $names } teilen sich den Sieg!
    }
ending-draw = Unentschieden!
ending-score = { $names }: { $score }
ending-remark = { $name }: „{ $remark }“
ending-how-to-resume = Wer mitspielt, kann { $days } Tage lang weitermachen, mit **{ button-resume }** oder `/resume`.

series = { $count ->
     [one] **Gesamtstand nach { $count } Spiel:** { $scores }
    *[other] **Gesamtstand nach { $count } Spielen:** { $scores }
    }
series-score = { Who } { $wins }
series-which-game = Was spielen wir als Nächstes? Die anderen werden eingeladen, der Gesamtstand zählt weiter.
series-pick-game = Spiel wählen
series-no-other-game = Kein anderes Spiel hat Platz für euch alle. Mit **{ button-rematch }** spielt ihr dieses noch mal.
