concentration-blurb = Deck zwei Karten auf, merk sie dir gut und finde die meisten Paare.
concentration-score = { $count ->
     [one] { $count } Paar
    *[other] { $count } Paare
    }
concentration-aim = Die meisten Paare gewinnen
concentration-rules =
    { $cards } Karten liegen verdeckt: Es gibt { concentration-score } zu finden.
    - Bist du dran, deckst du nacheinander **zwei Karten** auf: Drück ihre Nummern.
    - Sind sie **gleich**, behältst du das Paar und darfst noch mal.
    - Sonst ist die nächste Person dran. Beide Karten bleiben bis zum nächsten Aufdecken offen, also schau gut hin.
    - Die Karten bleiben an ihrem Platz, und du darfst auch bekannte aufdecken.
    Ist der Tisch leer, gewinnt, wer die meisten Paare hat.

concentration-option-pairs = Paare
    .help = Wie viele Paare ausliegen
concentration-option-deck = Motive
    .help = Die Bilder auf den Karten
    .alphabet = Buchstaben
    .numbers = Zahlen
    .animals = Tiere
    .transportation = Fahrzeuge
    .household = Haushalt
    .music = Musik

concentration-button-card = Karte { $position }
concentration-button-face-up = Karte { $position }: { $picture }
concentration-button-taken = Karte { $position }: weg
concentration-button-symbol = „{ $symbol }“
concentration-menu = Karte von { $first } bis { $last } aufdecken

concentration-prompt-flip = Deck eine Karte auf.
concentration-prompt-again = Ein Paar! Noch mal.
concentration-prompt-second = Finde noch mal { $picture }.
concentration-prompt-second-spelled = Finde das Gegenstück.

concentration-tip-match = Deck zwei Karten auf. Sind sie gleich, behältst du das Paar und darfst noch mal.
concentration-tip-remember = Ungleiche Karten werden wieder verdeckt, bleiben aber liegen. Merk dir, wo!
concentration-tip-most = Ist der Tisch leer, gewinnt, wer die meisten Paare hat.

concentration-card-at = { $picture } auf Feld { $position }
concentration-shown-face-up = Offen: { $cards }.
concentration-shown-face-down = Verdeckt: { $positions }.
concentration-run = { $first } bis { $last }
concentration-shown-score = { Who }: { concentration-score }.
concentration-shown-seat = { $count ->
     [0] { Who }: { concentration-score }.
    *[other] { Who }: { concentration-score } ({ $pairs }).
    }

concentration-told-matched = { Who } punkte{ st } mit { $pairs }.
concentration-told-flipped = { $count ->
     [0] { Who } deck{ st } auf: { $card }.
    *[other] { Who } punkte{ st } mit { $pairs } und deck{ st } dann auf: { $card }.
    }
concentration-told-missed = { $count ->
     [0] { Who } lieg{ st } daneben: { $cards }.
    *[other] { Who } punkte{ st } mit { $pairs } und lieg{ st } dann daneben: { $cards }.
    }

concentration-outcome = { Who } hol{ st } das letzte Paar: { $picture }.
concentration-ending-found = { $who ->
     [you] Deine Paare: { $pairs }.
    *[other] Paare von { $who }: { $pairs }.
    }

concentration-hint = Deck Karte { $position } auf.
concentration-why-known = Du hast { $picture } auf Feld { $first } und { $second } gesehen.
concentration-why-new = Kein Paar ist bekannt, also probier eine neue Karte. Noch unbekannt: { $count }.
concentration-why-old = Ja, eine bekannte: Eine neue würde der Gegenseite mehr helfen als dir.

concentration-preset-quick = Kurz: { $pairs } Paare
