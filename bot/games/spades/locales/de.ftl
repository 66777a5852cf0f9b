### Spades, model-translated. Terms: bid = Ansage, nil = Null, bag = Überstich, trumps = Trumpf.

spades-blurb = Sagt im Team eure Stiche an. Pik ist Trumpf.
spades-rated = Spiele bis 500 oder mehr werden gewertet, außer mit weniger als 8 Runden.
spades-score = { $count ->
     [one] { $count } Punkt
    *[other] { $count } Punkte
    }
spades-aim = Ziel: { spades-score }
spades-aim-hands = { $count ->
     [one] { $count } Runde
    *[other] { $count } Runden
    }

spades-rules-play =
    Du bildest mit deinem Gegenüber ein **Team**. Alle bekommen 13 Karten und **sagen an**, wie viele Stiche sie holen.
    - Eine Person spielt aus, die anderen legen je eine Karte dazu. Das ist ein **Stich**. Bediene die Farbe, wenn du kannst. Sonst hast du freie Wahl.
    - **Pik ist Trumpf**: Das höchste Pik gewinnt, sonst die höchste Karte der ausgespielten Farbe. Das Ass ist am höchsten. Wer gewinnt, spielt aus.
    - Pik darfst du erst ausspielen, wenn schon eins gefallen ist oder du nichts anderes hast.
    - Schafft dein Team die Summe seiner Ansagen, gibt es 10 Punkte je angesagtem Stich. Sonst verliert es ebenso viele.
spades-rules-bags = - Jeder **Überstich** zählt 1 Punkt. Überstiche sammeln sich an, und jeder zehnte kostet 100.
spades-rules-no-bags = - Jeder Überstich zählt 1 Punkt.
spades-rules-nil = - **Null** heißt: kein einziger Stich. Das bringt 100 Punkte oder kostet 100, wenn du doch einen holst. Solche Stiche sind Überstiche und zählen nicht für die Ansage deines Gegenübers.
spades-rules-winning = Das Spiel endet, wenn ein Team nach einer Runde { spades-score } oder -200 erreicht. Die höhere Punktzahl gewinnt.
spades-rules-hands = Spätestens nach Runde { $number } ist Schluss.

spades-option-winning_score = Punkteziel
    .help = Punktzahl, die das Spiel beendet
spades-option-hands = Runden
    .help = Das Spiel endet nach so vielen Runden
spades-option-no_bags = Keine Überstich-Strafe
    .help = Zehn Überstiche kosten keine 100 Punkte
spades-option-no_nil = Ohne Null
    .help = Die kleinste Ansage ist 1

spades-button-bid = { $bid ->
     [0] Null ansagen
    *[other] { $bid } ansagen
    }
spades-button-nil = Null…
spades-button-higher = { $bid } oder mehr…
spades-button-back = Zurück
spades-prompt-bid = Wie viele Stiche holst du?
spades-prompt-nil =
    Keinen Stich ansagen?
    Null bringt 100 Punkte. Holst du einen Stich, kostet es 100.
spades-prompt-lead = Spiel aus, aber kein Pik.

spades-tip-bid = Zähle Asse, Könige und hohe Pik. Die Ansagen deines Teams werden addiert.
spades-tip-play = Die höchste Karte der ausgespielten Farbe gewinnt, außer jemand spielt Pik.
spades-tip-trump = Jetzt kannst du stechen: Jedes Pik schlägt alle anderen Farben.
spades-tip-nil = Für deine Null spielst du die höchste Karte, die noch verliert.
spades-tip-cover = Dein Gegenüber spielt Null. Spiel hoch, damit es darunter bleiben kann.
spades-tip-bags = Eure Ansage ist erfüllt. Weitere Stiche sind Überstiche, und zehn kosten 100.

spades-shown-seat = { $bid ->
     [0] { $name }: Null, Stiche { $taken }.
    *[other] { $name }: Ansage { $bid }, Stiche { $taken }.
    }
spades-shown-side = { $group }: { $facts }.
spades-fact-tricks = Stiche { $taken } von { $bid }
spades-fact-bags = { $count ->
     [one] { $count } Überstich
    *[other] { $count } Überstiche
    }
spades-fact-term = { $term } ({ $points })
spades-shown-unbroken = Pik ist Trumpf und noch nicht gefallen.
spades-shown-broken = Pik ist Trumpf und darf ausgespielt werden.

spades-told-bid = { $bid ->
     [0] { Who } sag{ st } Null an.
    *[other] { Who } sag{ st } { $bid } an.
    }
spades-told-trick = { Who } hol{ st } den Stich.
spades-outcome = { $group }: { $points } in dieser Runde.

spades-hint-bid = { $bid ->
     [0] Sag Null an.
    *[other] Sag { $bid } an.
    }
spades-hint-play = Spiel { $card }.
spades-why-holds = So viel ist deine Hand etwa wert (Pik: { $spades }, andere Asse und Könige: { $honours }).
spades-why = { $aim ->
     [nil] Deine Karten haben eine Chance, jeden Stich zu verlieren.
     [catch_up] Das Spiel kann jetzt enden, und mit einer vorsichtigeren Ansage bleibt ihr hinten.
     [duck] Die Karte kann nicht gewinnen, deine Null übersteht also den Stich.
     [hope] Vielleicht geht noch jemand darüber und rettet deine Null.
     [cover] So kann dein Gegenüber mit seiner Null leichter darunter bleiben.
     [attack] So bleibt der Stich bei der gegnerischen Null.
     [press] So bleibt der Stich niedrig, und die gegnerische Null muss ihn vielleicht nehmen.
     [win] Niemand kann sie schlagen.
     [top] Sie ist die höchste verbliebene ihrer Farbe, nur Pik schlägt sie.
     [try] Damit liegst du vorn, aber eine höhere Karte ist noch im Spiel.
     [exit] Höhere Karten dieser Farbe sind noch im Spiel, und sie kann eine herauslocken.
     [partner] Der Stich liegt bei deinem Gegenüber, also lass ihn dort.
     [no_bag] Ihr braucht keine Stiche mehr, und dieser wäre ein Überstich.
     [wait] Lass den Stich ziehen und spar dir die bessere Karte auf.
     [lost] Den Stich holst du nicht, und diese Karte kannst du entbehren.
    *[forced] Du hast keine andere Wahl.
    }

spades-preset-quick = Kurzes Spiel: { $hands } Runden
spades-preset-single-hand = Nur eine Runde
