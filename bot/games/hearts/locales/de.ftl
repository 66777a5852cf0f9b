### Hearts. Terms: to pass = weitergeben, to break hearts = Herz brechen, shooting the moon =
### Durchmarsch.

hearts-blurb = Meide Herz und die Pik-Dame. Die wenigsten Punkte gewinnen.
hearts-rated = Spiele bis 100 oder mehr werden gewertet.
hearts-score = { $count ->
     [one] { $count } Punkt
    *[other] { $count } Punkte
    }
hearts-aim = Die wenigsten Punkte, wenn jemand { $count } erreicht
hearts-aim-single = Die wenigsten Punkte in einer Runde

hearts-rules-points = Nimm möglichst wenige Punkte. Jedes **Herz** zählt 1 Punkt, die **Pik-Dame** 13.
hearts-rules-passing = - Zuerst **geben alle drei Karten weiter**: in der ersten Runde nach links, dann nach rechts, dann nach gegenüber. Jede vierte Runde entfällt das.
hearts-rules-play =
    - Die Kreuz-Zwei wird ausgespielt, die anderen legen je eine Karte dazu. Das ist ein **Stich**.
    - Du musst die **ausgespielte Farbe** bedienen, wenn du kannst. Ihre höchste Karte holt den Stich und spielt neu aus. Das Ass ist am höchsten.
    - In den ersten Stich dürfen weder Herz noch Pik-Dame. Herz darf erst ausgespielt werden, wenn eines gefallen ist: Dann ist **Herz gebrochen**. Wer nichts anderes hat, darf trotzdem.
    - Alle Herzen und die Dame sind ein **Durchmarsch**: Du bekommst 0, alle anderen je 26.
hearts-rules-queen-breaks = - Auch die Pik-Dame bricht Herz.
hearts-rules-jack = - Der **Karo-Bube** zählt -10 für die Person, die ihn holt, auch beim Durchmarsch.
hearts-rules-winning = Hat nach einer Runde jemand { $count } oder mehr, **gewinnen die wenigsten Punkte**.
hearts-rules-single = Nach einer Runde **gewinnen die wenigsten Punkte**.

hearts-option-losing_score = Punktegrenze
    .help = Beendet das Spiel; wenig Punkte gewinnen
hearts-option-jack_bonus = Buben-Bonus
    .help = Der Karo-Bube zählt -10
hearts-option-queen_breaks = Dame bricht Herz
    .help = Nach der Pik-Dame ist Herz frei
hearts-option-no_passing = Ohne Weitergeben
    .help = Gespielt wird wie gegeben

hearts-preset-quick = Kurzes Spiel bis { $losing_score }
hearts-preset-single-hand = Eine Runde

hearts-button-pass = { $way ->
     [left] Nach links geben
     [right] Nach rechts geben
    *[across] Nach gegenüber geben
    }
hearts-prompt-pass = { $count ->
     [one] Gib { $count } Karte weiter.
    *[other] Gib { $count } Karten weiter.
    }
hearts-prompt-open = Eröffne mit { $card }.
hearts-prompt-unbroken = Spiel aus, aber kein Herz.
hearts-prompt-first-trick = Kein Kreuz. Herz und Pik-Dame dürfen nicht in den ersten Stich.

hearts-tip-pass = Hohe Karten holen Stiche, die du nicht willst: Gib sie weiter. Behalte kleine Pik.
hearts-tip-points = Punkte sind schlecht: Jedes Herz in deinen Stichen zählt 1, die Pik-Dame 13.
hearts-tip-duck = Die höchste Karte der ausgespielten Farbe holt den Stich. Bleib darunter.
hearts-tip-discard = Eine andere Farbe gewinnt nie. Wirf also die Pik-Dame oder ein hohes Herz ab.
hearts-tip-queen = Die Pik-Dame liegt im Stich. Wer ihn holt, bekommt 13 Punkte.
hearts-tip-jack = Versuch, den Karo-Buben zu holen: Er zieht dir 10 Punkte ab.
hearts-tip-moon = Wer alle Herzen und die Dame holt, bekommt 0, alle anderen je 26.

hearts-shown-way = { $way ->
     [left] Alle geben drei Karten nach links.
     [right] Alle geben drei Karten nach rechts.
    *[across] Alle geben drei Karten nach gegenüber.
    }
hearts-shown-receiver = Deine gehen an { whom }.
hearts-shown-received = Von { $name }: { $cards }.
hearts-shown-gave = Weitergegeben: { $cards }.
hearts-shown-broken = Herz ist gebrochen.
hearts-shown-unbroken = Herz ist nicht gebrochen.
hearts-shown-seat = { $name }: { hearts-score }.
hearts-shown-seat-taken = { $name }: { hearts-score }, dazu { $points } in dieser Runde.
hearts-shown-values = Ein Herz zählt 1 Punkt, die Pik-Dame 13.
hearts-shown-values-jack = { hearts-shown-values } Der Karo-Bube zählt -10.
hearts-shown-gain = { $name }: { hearts-score } in dieser Runde.
hearts-shown-taken = Geholt: { $cards }.
hearts-count = { $count ->
     [one] { $count } Herz
    *[other] { $count } Herzen
    }

hearts-told-passed = { $count ->
     [one] { Who } gib{ st } { $count } Karte weiter.
    *[other] { Who } gib{ st } { $count } Karten weiter.
    }
hearts-told-trick = { $count ->
     [0] { Who } hol{ st } den Stich.
    *[other] { Who } hol{ st } den Stich: { hearts-score }.
    }
hearts-told-moon = { Who } schaff{ st } den Durchmarsch! Alle anderen bekommen 26 Punkte.
hearts-outcome = { Who } hol{ st } die Pik-Dame.

hearts-hint-pass = Gib { $card } weiter.
hearts-hint-play = Spiel { $card }.
hearts-why = { $why ->
     [unguarded] Mit so wenigen kleinen Pik kann sie dich 13 Punkte kosten.
     [high] Eine so hohe Karte holt Stiche, die du nicht willst.
     [shortens] Je eher die Farbe weg ist, desto eher kannst du Punkte abwerfen.
     [weak] Diese Hand taugt zum Durchmarsch und braucht sie nicht.
     [only] Eine andere Karte darfst du nicht spielen.
     [settled] Es gibt keine Punkte mehr, also passt jede Karte.
     [shoots] Sonst hat niemand Herz oder die Dame geholt: Versuch den Durchmarsch.
     [stops] Eine Person hat bisher alle Punkte. Das kann den Durchmarsch stoppen.
     [jack] Sie kann dir den Karo-Buben holen: -10.
     [unloads] Sie holt den Stich nicht, ihre Punkte gehen also an andere.
     [ducks] Sie holt den Stich nicht, du bekommst also nichts.
     [free] Der Stich hat keine Punkte, du kannst ihn ruhig holen.
     [drives] Ein kleines Pik hilft, die Dame herauszutreiben.
     [low] Die meisten übrigen Karten der Farbe sind höher, sie bleibt wohl darunter.
    *[risks] Sie holt vielleicht den Stich, scheint aber auf Dauer am billigsten.
    }
