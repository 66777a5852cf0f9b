frogs-blurb = Hol Stiche samt verdecktem Frosch. Zehnen und Fünfen sind der große Fang.
frogs-rated = Spiele bis 100 oder mehr ohne Teams werden gewertet.
frogs-score = { $count ->
     [one] { $count } Punkt
    *[other] { $count } Punkte
    }
frogs-aim = Ziel: { frogs-score }

frogs-value-list = Punkte: { $values }.
frogs-value = { rank } = { $count }
frogs-value-spade-jack = Pik-Bube = { $count }

frogs-rules-play =
    Hol dir die Karten, die Punkte bringen. Kreuz-Zwei und Karo-Zwei sind nicht im Spiel. Alle bekommen zehn Karten, zehn weitere liegen verdeckt im Teich: die **Frösche**.
    - Jemand spielt eine Karte aus, die anderen geben je eine dazu. Das ist ein **Stich**.
    - Du musst die **ausgespielte Farbe** bedienen. Hast du sie nicht, spiel eine beliebige Karte.
    - Die **höchste Karte dieser Farbe** gewinnt. Das Ass ist am höchsten, Trumpf gibt es nicht.
    - Wer den Stich holt, bekommt die vier Karten und den obersten Frosch und spielt neu aus.
    - { $values } Andere Karten zählen nichts.
frogs-rules-teams = - Du bildest mit deinem Gegenüber ein **Team**, und ihr punktet gemeinsam.
frogs-rules-winning =
    Tipp: Die Zehn bringt am meisten, ist aber leicht zu schlagen. Warte auf den richtigen Moment.
    Nach dem zehnten Stich wird neu gegeben, die Punkte bleiben. Wer zuerst { frogs-score } hat, gewinnt, auch mitten in der Runde.

frogs-option-winning_score = Punkteziel
    .help = Punktzahl, die das Spiel beendet
frogs-option-teams = Teams
    .help = Wer sich gegenübersitzt, punktet gemeinsam
frogs-option-spade_jack_penalty = Strafe für Pik-Buben
    .help = Der Pik-Bube zählt -10

frogs-button-worth = { $card } ({ frogs-score })

frogs-tip-lead = Die anderen müssen deine Farbe bedienen, und die höchste Karte davon gewinnt.
frogs-tip-follow = Du musst die ausgespielte Farbe bedienen, wenn du kannst. Ihre höchste Karte gewinnt.
frogs-tip-discard = Eine andere Farbe gewinnt nie, und ihre Punkte bekommt, wer den Stich holt.
frogs-tip-points = Ein Stich bringt seine Karten und einen verdeckten Frosch. Zehnen und Fünfen zählen am meisten.
frogs-tip-partner = Ihr punktet als Team: Gib deinem Gegenüber Punkte in den Stich.
frogs-tip-spade-jack = Wer den Pik-Buben bekommt, verliert 10 Punkte.

frogs-shown-partners = { $group }, als Team: { frogs-score }.
frogs-shown-side = { $group }: { frogs-score }.
frogs-shown-pond = { $count ->
     [one] Im Teich sitzt { $count } Frosch, für den letzten Stich.
    *[other] Im Teich sitzen { $count } Frösche, einer pro Stich.
    }

frogs-told-catch = { Who } hol{ st } den Stich samt Frosch ({ $card }): { frogs-score }.
frogs-outcome = { Who } hol{ st } den letzten Stich samt Frosch ({ $card }): { frogs-score }.

frogs-hint = Spiel { $card }.
frogs-why-only-card = Eine andere Karte darfst du nicht spielen.
frogs-why-takes = { $count ->
     [0] Da kommt niemand drüber, also holst du den Frosch.
    *[other] Da kommt niemand drüber, also holst du den Frosch und den Stich (bisher { frogs-score }).
    }
frogs-why-tries = { $count ->
     [one] Das kann reichen: { $count } höhere Karte der Farbe ist noch im Umlauf.
    *[other] Das kann reichen: { $count } höhere Karten der Farbe sind noch im Umlauf.
    }
frogs-why-partner = { $count ->
     [0] Der Stich liegt bei { whom-dative } aus deinem Team, also lass ihn dort.
    *[other] Der Stich liegt bei { whom-dative } aus deinem Team, also leg { frogs-score } dazu.
    }
frogs-why-partner-pays = Der Stich liegt bei { whom-dative } aus deinem Team, das kostet euch also { frogs-score }. Die Karte zu behalten wäre wohl noch schlimmer.

frogs-why-let-go = Verzichte auf den Stich: Er liegt bei { whom-dative }.
frogs-why-cannot-win = Den Stich holst du nicht: Er liegt bei { whom-dative }.
frogs-why-gives = { $count ->
     [0] Diese Karte verschenkt nichts.
    *[other] Diese Karte verschenkt { frogs-score }.
    }
frogs-why-gives-but-keeps = { $count ->
     [0] Diese Karte verschenkt nichts, und { $card } bleibt dir für später.
    *[other] Diese Karte verschenkt { frogs-score }, aber { $card } bleibt dir für später.
    }
frogs-why-costs = Wer den Stich holt, verliert damit { frogs-score }.
frogs-why-costs-but-keeps = Wer den Stich holt, verliert damit { frogs-score }, und { $card } bleibt dir für später.

frogs-preset-teams = { frogs-option-teams }
frogs-preset-quick = Kurzes Spiel bis { $winning_score }
