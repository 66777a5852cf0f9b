crazy-eights-blurb = Leg gleiche Farbe oder gleichen Wert und werde alle Karten los. Achten sind Joker.
crazy-eights-rated = Spiele bis 500 oder mehr werden gewertet.
crazy-eights-score = { $count ->
     [one] { $count } Punkt
    *[other] { $count } Punkte
    }
crazy-eights-card-count = { $cards ->
     [one] { $cards } Karte
    *[other] { $cards } Karten
    }
crazy-eights-aim = Ziel: { crazy-eights-score }

crazy-eights-rules-play =
    Werde deine Karten vor allen anderen los.
    - Bist du dran, leg eine Karte, die in **Farbe** oder **Wert** zur letzten passt.
    - Eine **Acht** passt immer, und du wünschst dir die nächste Farbe.
    - { $one ->
         [yes] Du kannst oder willst nicht? Zieh eine Karte, dann leg oder passe.
        *[no] Du kannst nicht? Zieh, bis es geht. Du darfst auch freiwillig ziehen.
    }
crazy-eights-rules-stock = - Ist der Stapel leer, musst du legen, wenn du kannst, und sonst passen.
crazy-eights-rules-reshuffle = - Ist der Stapel leer, wird die Ablage zu einem neuen gemischt.
crazy-eights-rules-twos = - Nach einer **Zwei** muss die nächste Person zwei Karten ziehen.
crazy-eights-rules-jacks = - Nach einem **Buben** setzt die nächste Person aus.
crazy-eights-rules-kings = - Ein **König** dreht die Spielrichtung um.
crazy-eights-rules-stack = - Nach einer **Zwei** legt die nächste Person auch eine Zwei und gibt die Summe weiter, oder sie zieht alles und ist dann normal dran.
crazy-eights-rules-sevens = - Nach einer **Sieben** tauschst du deine Karten mit einer Person deiner Wahl.
crazy-eights-rules-last = - Hast du noch zwei Karten, drück vor dem Legen **{ crazy-eights-button-last }** Vergisst du es, ziehst du zwei.
crazy-eights-rules-scoring = - Wer fertig ist, bekommt Punkte für die Restkarten der anderen: Acht 50, König, Dame und Bube 10, Ass 1, sonst den Zahlenwert.
crazy-eights-rules-blocked = - Kann niemand legen, bekommt die niedrigste Hand die Differenz zu jeder anderen.
crazy-eights-rules-end = Es wird neu gegeben, bis jemand { crazy-eights-score } hat.

crazy-eights-option-winning_score = Punkteziel
    .help = Punktzahl, die das Spiel beendet
crazy-eights-option-twos_draw = Zwei: ziehen
    .help = Nach einer Zwei heißt es zwei Karten ziehen
crazy-eights-option-jacks_skip = Bube: aussetzen
    .help = Nach einem Buben setzt die nächste Person aus
crazy-eights-option-kings_reverse = König: Richtungswechsel
    .help = Ein König dreht die Spielrichtung um
crazy-eights-option-draw_one = Nur eine ziehen
    .help = Nur eine Karte ziehen, dann legen oder passen
crazy-eights-option-twos_stack = Zweien stapeln
    .help = Kontere eine Zwei mit einer Zwei, oder zieh alles
crazy-eights-option-sevens_swap = Sieben: tauschen
    .help = Nach einer Sieben tauschst du mit jemandem die Karten
crazy-eights-option-last_card = Letzte Karte
    .help = Sag die letzte Karte an, oder zieh zwei
crazy-eights-option-reshuffle = Neu mischen
    .help = Die Ablage wird zum neuen Stapel. Zu 7 oder 8 immer an

crazy-eights-button-draw = Ziehen
crazy-eights-button-draw-until-playable = Ziehen, bis es passt
crazy-eights-button-pass = Passen
crazy-eights-button-last = Letzte Karte!
crazy-eights-button-draw-stack = { $cards } ziehen
crazy-eights-button-swap = { crazy-eights-card-count }: { $name }
crazy-eights-button-no-card = Nichts passt
crazy-eights-button-call = { $suit } ({ $count })
crazy-eights-button-call-spelled = { $suit } (du hast { $count })

crazy-eights-prompt-call = Wünsch dir eine Farbe.
crazy-eights-prompt-play = Leg eine Karte.
crazy-eights-prompt-draw = Nichts passt, also zieh.
crazy-eights-prompt-pass = Nichts geht, also passe.
crazy-eights-prompt-drew = { $fits ->
     [yes] Gezogen: { $card }. Passt!
    *[no] Gezogen: { $card }. Passt nicht.
    }
crazy-eights-prompt-last = Erst ansagen, dann legen.
crazy-eights-prompt-said-last = Angesagt! Jetzt legen.
crazy-eights-prompt-stack = { $fits ->
     [yes] Leg eine Zwei oder zieh { $cards }.
    *[no] Keine Zwei, also zieh { $cards }.
    }
crazy-eights-prompt-swap = Mit wem tauschst du?
crazy-eights-prompt-wild = Deine Acht passt immer.
crazy-eights-prompt-only-two = Nur eine Zwei gibt die Strafe weiter.
crazy-eights-prompt-giving = Du gibst { crazy-eights-card-count } ab.
crazy-eights-prompt-wanted = Du brauchst { $wanted }.

crazy-eights-tip-match = Farbe oder Wert muss zur obersten Karte passen. Eine Acht passt immer.
crazy-eights-tip-draw = { $one ->
     [yes] Du darfst pro Zug eine Karte ziehen. Dann legst du oder passt.
    *[no] Ziehen beendet deinen Zug nicht: Du bleibst dran, bis du legst.
    }
crazy-eights-tip-call = Nach einer Acht wünschst du dir eine Farbe. Nimm eine, die du hast.
crazy-eights-tip-called = Nach einer Acht gilt die gewünschte Farbe, nicht die der Acht.
crazy-eights-tip-twos = Nach einer Zwei muss die nächste Person zwei Karten ziehen.
crazy-eights-tip-jacks = Nach einem Buben setzt die nächste Person aus.
crazy-eights-tip-kings = Ein König dreht die Spielrichtung um.
crazy-eights-tip-stack = Zweien addieren sich. Leg auch eine Zwei, oder zieh alles und spiel dann weiter.
crazy-eights-tip-sevens = Wer eine Sieben legt, tauscht mit jemandem die Karten. Wenige Karten sind ein guter Fang.
crazy-eights-tip-last = Hast du noch zwei Karten, drück vor dem Legen **{ crazy-eights-button-last }** Sonst ziehst du zwei.
crazy-eights-tip-reshuffle = Ist der Stapel leer, wird die Ablage zu einem neuen gemischt.
crazy-eights-tip-scoring = Wer zuerst fertig ist, bekommt Punkte für die Karten der anderen. Eine Acht zählt 50!

crazy-eights-shown-pile = Auf der Ablage: { $card }.
crazy-eights-shown-called = Auf der Ablage: { $card }. Gewünscht ist { $suit }.
crazy-eights-shown-hand = Deine Hand: { $cards }.
crazy-eights-shown-under = Darunter: { $cards }.
crazy-eights-shown-stack = Strafe für die Zweien: { crazy-eights-card-count }.
crazy-eights-shown-next = Danach { $who ->
     [you] bist du
    *[other] ist { $who }
    } dran.
crazy-eights-shown-nearly-out = { $whom ->
     [you] Du hast nur noch { crazy-eights-card-count }.
    *[other] { $whom } hat nur noch { crazy-eights-card-count }.
    }
crazy-eights-shown-stock = { $reversed ->
     [yes] Im Stapel: { crazy-eights-card-count }. Es geht andersherum.
    *[no] Im Stapel: { crazy-eights-card-count }.
    }
crazy-eights-shown-seat = { $cards ->
     [1] { Who }: letzte Karte, { crazy-eights-score }.
    *[other] { Who }: { crazy-eights-card-count }, { crazy-eights-score }.
    }

crazy-eights-told-started = Die erste Karte ist { $card }.
crazy-eights-told-reversed = Richtungswechsel!
crazy-eights-told-stacked = Das macht { crazy-eights-card-count } zum Ziehen.
crazy-eights-told-reshuffled = Die Ablage wird zum neuen Stapel gemischt.
crazy-eights-told = { Who } { $deeds }.
crazy-eights-deed-played = leg{ st } { $card }
crazy-eights-deed-called = { $who ->
     [you] wünschst dir { $suit }
    *[other] wünscht sich { $suit }
    }
crazy-eights-deed-drew = { $penalty ->
     [yes] zieh{ st } zur Strafe { $cards }
    *[no] zieh{ st } { $cards }
    }
crazy-eights-deed-drew-counted = { $penalty ->
     [yes] zieh{ st } zur Strafe { crazy-eights-card-count }
    *[no] zieh{ st } { crazy-eights-card-count }
    }
crazy-eights-deed-passed = passt
crazy-eights-deed-skipped = setzt aus
crazy-eights-deed-said-last = sag{ st } die letzte Karte an
crazy-eights-deed-forgot = vergisst die Ansage
crazy-eights-deed-swapped = tausch{ st } mit { whom-dative } die Karten ({ $cards } gegen { $count })

crazy-eights-outcome = { Who } leg{ st } als letzte Karte { $card } und hol{ st } { crazy-eights-score }.
crazy-eights-outcome-blocked = Niemand kann legen. Die niedrigste Hand bringt { crazy-eights-score }: { $group }.
crazy-eights-outcome-no-score = Niemand kann legen, und niemand punktet.
crazy-eights-ending-held = { Who } { hat } noch { $cards }.
crazy-eights-ending-worth = { $cards } ({ crazy-eights-score })

crazy-eights-hint-play = Leg { $card }.
crazy-eights-hint-call = Wünsch dir { $suit }.
crazy-eights-hint-draw = Zieh.
crazy-eights-hint-pass = Passe.
crazy-eights-hint-swap = Tausch mit { whom-dative }.
crazy-eights-hint-last = Sag die letzte Karte an.
crazy-eights-why-nothing-fits = Keine deiner Karten passt.
crazy-eights-why-goes-out = Das ist deine letzte Karte!
crazy-eights-why-only-fit = Sonst passt nichts.
crazy-eights-why-saves-eight = So sparst du deine Acht für den Notfall.
crazy-eights-why-best-odds = Es ist knapp, aber so stehen die Chancen am besten.
crazy-eights-why-sheds-card = Eine Karte passt, und jede Karte mehr musst du auch wieder loswerden.
crazy-eights-why-more-suits = Mit den übrigen Karten kannst du dann mehr Farben bedienen.
crazy-eights-why-plays-out = Egal wie die verdeckten Karten liegen: Im Schnitt bringt das klar mehr Punkte.
crazy-eights-why-hits-next = Das bremst { whom } (noch { crazy-eights-card-count }).
crazy-eights-why-next-lacks = { Who } komm{ st } danach dran und { hat } zuletzt nichts auf { $suit } legen können.
crazy-eights-why-sheds = Die Karte zählt { crazy-eights-score }, und { whom-has } nur noch { crazy-eights-card-count }.
crazy-eights-why-keeps = In { $suit } hast du dann noch { crazy-eights-card-count } zum Nachlegen.
crazy-eights-why-scarce = { $count ->
     [0] { $suit } wird für die anderen knapp: Du hast alle schon gesehen.
    *[other] { $suit } wird für die anderen knapp: nur noch { $count } im Umlauf.
    }
crazy-eights-why-calls-last = Legst du ohne Ansage, ziehst du zwei Karten.
crazy-eights-why-takes-stack = Du hast keine Zwei und musst { crazy-eights-card-count } ziehen.
crazy-eights-why-passes-stack = So geht die Strafe an { whom } weiter: { crazy-eights-card-count }.
crazy-eights-why-takes-hand = Du bekommst von { whom-dative } nur { crazy-eights-card-count }. Weniger hat sonst niemand.
crazy-eights-why-keeps-hand = Mit einer Sieben bekämst du mehr Karten, als du abgibst.

crazy-eights-preset-party = Party
    .help = Eine Runde mit allen Regeln
crazy-eights-preset-quick = Kurzes Spiel bis { $winning_score }
crazy-eights-preset-single-hand = { crazy-eights-drawn-single-hand }
crazy-eights-preset-house-rules = Klassische Hausregeln
