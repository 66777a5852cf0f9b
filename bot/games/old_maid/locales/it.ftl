old-maid-blurb = Pesca una carta, cala le coppie e non restare con la Peppa in mano.
old-maid-score = { $count ->
     [one] { $count } Peppa
    *[other] { $count } Peppe
    }
old-maid-aim = { $count ->
     [1] Non restare con la Peppa
    *[other] Finché qualcuno ha { old-maid-score }
    }
old-maid-rules =
    Ogni carta ha la sua gemella, tranne la **Peppa**. Non restare con lei!
    - Le tue coppie si calano da sole, all'inizio e man mano che le fai.
    - Al tuo turno **pesca una carta** dalla mano coperta che ti viene offerta. La vedete solo tu e chi l'aveva.
    - Poi la tua mano viene mescolata e offerta a chi segue.
    - Se finisci le carte sei **in salvo**.
    { $count ->
         [1] Chi resta con la Peppa perde, e tutti gli altri vincono.
        *[other] Si va avanti finché qualcuno resta con lei { $count } volte. Vince chi ha meno Peppe.
    }

old-maid-option-maids_to_end = Limite di Peppe
    .help = La partita finisce quando qualcuno ne ha tante
old-maid-option-deck = Mazzo
    .help = Le figure sulle carte
    .animals = animali
    .transportation = veicoli
    .household = casa
    .music = musica

old-maid-button-take = Pesca la carta { $position }
old-maid-prompt-take = { $whom ->
     [you] Pesca una delle tue carte.
    *[other] Pesca una carta da { $whom }.
    }
old-maid-prompt-last = { $whom ->
     [you] Pesca la tua ultima carta.
    *[other] Pesca l'ultima di { $whom }.
    }

old-maid-tip-take = Le carte sono coperte, quindi una vale l'altra. Le coppie si calano da sole.
old-maid-tip-maid = La Peppa non ha una gemella. Spera che te la peschino!
old-maid-tip-safe = Chi finisce le carte è in salvo. L'ultima persona in gioco ha la Peppa.

old-maid-card-count = { $cards ->
     [one] { $cards } carta
    *[other] { $cards } carte
    }
old-maid-shown-offer = { $who ->
     [you] Offri { old-maid-card-count }, a faccia in giù.
    *[other] { $who } offre { old-maid-card-count }, a faccia in giù.
    }
old-maid-shown-hand = La tua mano: { $cards }.
old-maid-shown-seat = { Who }: { $facts }.
old-maid-fact-holds = { $cards ->
     [0] in salvo
    *[other] { old-maid-card-count }
    }
old-maid-fact-paired = coppie: { $pairs }
old-maid-fact-pair = { $count ->
     [1] { $picture }
    *[other] { $picture } due volte
    }

old-maid-card-spelled = la carta { $picture }
old-maid-card-maid = la Peppa { $symbol }
old-maid-told-dealt = Le coppie servite sono già calate.
old-maid-told-took = { Who-ha-whom } preso { $card }{ to-whom }.
old-maid-told-took-unseen = { Who-ha-whom } preso una carta{ to-whom }.
old-maid-told-paired = { Who-ha-whom } preso { $card }{ to-whom }. Coppia!
old-maid-told-paired-unseen = { Who-ha-whom } preso una carta{ to-whom } e fatto coppia con { $card }.
old-maid-told-safe = { $who ->
     [you] Sei in salvo!
    *[other] { $who } è in salvo!
    }
old-maid-told-all-safe = { $you ->
     [yes] { $group } siete in salvo!
    *[no] { $group } sono in salvo!
    }
old-maid-outcome = La Peppa è rimasta a { $who ->
     [you] te
    *[other] { $who }
    }!

old-maid-preset-single-hand = Mano secca
