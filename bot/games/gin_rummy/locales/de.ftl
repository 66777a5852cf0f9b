### Gin Rummy in German, model-translated. Terms: meld Kombination, set Satz, run Folge,
### deadwood Rest, knock klopfen, lay off anlegen, undercut unterbieten, discard abwerfen,
### upcard offene Karte.

gin-rummy-blurb = Zieh und wirf ab, bilde Sätze und Folgen, dann klopf. Zu zweit.
gin-rummy-rated = Spiele bis 100 oder mehr werden gewertet.
gin-rummy-score = { $count ->
     [one] { $count } Punkt
    *[other] { $count } Punkte
    }
gin-rummy-aim = Ziel: { gin-rummy-score }
gin-rummy-rules =
    Bilde **Kombinationen**: drei oder vier gleiche Werte oder eine Folge ab drei Karten einer Farbe. Sie werden für dich sortiert.
    - Die übrigen Karten sind dein **Rest**. Das Ass ist niedrig und zählt 1, Bilder 10, alle anderen ihre Zahl.
    - Bist du dran, **zieh** vom Stapel oder **nimm** die oberste Karte der Ablage. Wirf dann eine andere ab. Bei der ersten offenen Karte kannst du nur nehmen oder passen.
    - { $oklahoma ->
         [yes] Mit **{ gin-rummy-button-knock }** beendest du die Runde, wenn dein Rest nach dem Abwerfen höchstens so viel zählt wie die erste offene Karte.
        *[no] Mit **{ gin-rummy-button-knock }** beendest du die Runde, wenn dein Rest nach dem Abwerfen höchstens 10 zählt.
    }
    - Dein Gegenüber **legt an**, was zu deinen Kombinationen passt, und du bekommst die Differenz der Reste. Ist dessen Rest nicht höher, **unterbietet** es dich und bekommt die Differenz und 25.
    - Kein Rest ist **Gin**: Du bekommst 25 und den ganzen anderen Rest, und nichts wird angelegt.
    - Hat bei zwei Karten im Stapel niemand geklopft, gibt es keine Punkte.
    Gespielt wird, bis jemand { gin-rummy-score } hat.

gin-rummy-option-winning_score = Punkteziel
    .help = Punktzahl, die das Spiel beendet
gin-rummy-option-oklahoma = Oklahoma
    .help = Die erste offene Karte setzt die Klopfgrenze

gin-rummy-button-draw = Ziehen
gin-rummy-button-take = { $card } nehmen
gin-rummy-button-pass = Passen
gin-rummy-button-knock = Klopfen
gin-rummy-button-gin = Gin
gin-rummy-button-back = Zurück
gin-rummy-button-leaves = { $card } ({ $deadwood })

gin-rummy-prompt-first = Nimm die Karte oder pass.
gin-rummy-prompt-draw = Zieh oder nimm die Karte.
gin-rummy-prompt-discard = Wirf eine Karte ab.
gin-rummy-prompt-knock = Klopf oder wirf ab.
gin-rummy-prompt-gin = Du hast Gin!
gin-rummy-prompt-which = Wirf zum Klopfen eine ab.
gin-rummy-prompt-left = In Klammern steht der Rest, der dir bliebe.

gin-rummy-tip-melds = Sammle drei gleiche Werte oder drei in Folge in einer Farbe. Das Ass ist niedrig.
gin-rummy-tip-discard = Karten ohne Kombination sind dein Rest und zählen gegen dich. Wirf die hohen ab.
gin-rummy-tip-limit = Senk deinen Rest auf { $limit }, dann kannst du klopfen und die Runde beenden.
gin-rummy-tip-knock = Klopfen beendet die Runde. Du punktest, wenn dein Rest der kleinere ist.
gin-rummy-tip-stock = Bei zwei Karten im Stapel endet die Runde, wenn niemand klopft.

gin-rummy-shown-top = Auf der Ablage: { $card }.
gin-rummy-shown-new = Neue Karte: { $card }.
gin-rummy-shown-melds = Kombinationen: { $cards }.
gin-rummy-shown-laid-off = Angelegt: { $cards }.
gin-rummy-shown-deadwood = Rest { $deadwood }: { $cards }.
gin-rummy-shown-after = Nach dem Abwerfen: bestenfalls { $deadwood }.
gin-rummy-shown-limit = Klopfgrenze: { $limit }.
gin-rummy-shown-stock = Karten im Stapel: { $cards }.
gin-rummy-shown-seat = { Who }: { gin-rummy-score }.
gin-rummy-set = { ranks } ({ $suits })

gin-rummy-told-turned = Die erste offene Karte ist { $card }.
gin-rummy-told = { Who } { $deeds }.
gin-rummy-deed-drew = zieh{ st }
gin-rummy-deed-took = { $who ->
     [you] nimmst
    *[other] nimmt
    } { $card }
gin-rummy-deed-discarded = { $who ->
     [you] wirfst
    *[other] wirft
    } { $card } ab
gin-rummy-deed-passed = passt

gin-rummy-outcome-knock = { Who } klopf{ st } und hol{ st } { gin-rummy-score }: Rest { $high } − { $low }.
gin-rummy-outcome-gin = Gin! { Who } hol{ st } { gin-rummy-score }: Bonus 25 + Rest { $high }.
gin-rummy-outcome-undercut = Unterboten! { Who } hol{ st } { gin-rummy-score }: Bonus 25 + Rest { $high } − { $low }.
gin-rummy-outcome-no-score = Der Stapel ist aufgebraucht, und niemand punktet.
gin-rummy-ending-hand = { Who }: { $hand }

gin-rummy-hint-draw = Zieh vom Stapel.
gin-rummy-hint-take = Nimm die offene Karte.
gin-rummy-hint-pass = Pass.
gin-rummy-hint-discard = Wirf { $card } ab.
gin-rummy-hint-knock = Klopf und wirf { $card } ab.

gin-rummy-why-must-draw = Ihr habt beide gepasst.
gin-rummy-why-melds = Sie passt in eine Kombination.
gin-rummy-why-little-help = Die offene Karte bringt deiner Hand zu wenig.
gin-rummy-why-leaves = So kommst du auf einen Rest von { $deadwood }.
gin-rummy-why-gin = Mach Gin: Das bringt 25 extra und ist nicht zu unterbieten.
gin-rummy-why-waits = Du könntest klopfen, aber auf Gin oder Unterbieten zu spielen, verspricht mehr.
gin-rummy-why-highest = Keine Karte in deinem Rest zählt mehr.
gin-rummy-why-keeps = Du behältst { $card }: Diese Karte hat mehr Chancen auf eine Kombination.
gin-rummy-why-safer = Du behältst { $card }: Diese Karte kann dein Gegenüber eher brauchen.
gin-rummy-why-ahead = Dein Gegenüber hat wohl einen höheren Rest als du.

gin-rummy-preset-quick = Kurzes Spiel bis { $winning_score }
gin-rummy-preset-single-hand = Nur eine Runde
