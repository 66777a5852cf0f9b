concentration-blurb = Gira due carte, ricorda cosa hai visto e trova più coppie di tutti.
concentration-score = { $count ->
     [one] { $count } coppia
    *[other] { $count } coppie
    }
concentration-aim = Vince chi ha più coppie
concentration-rules =
    Ci sono { $cards } carte coperte: { concentration-score } da trovare.
    - Al tuo turno gira **due carte** scegliendo i loro numeri, una dopo l'altra.
    - Se sono **uguali**, tieni la coppia e giochi ancora.
    - Se no, il turno passa. Restano in vista fino alla prossima carta girata: guardale bene.
    - Le carte non si spostano mai, e puoi girarne una già vista.
    Quando il tavolo è vuoto, vince chi ha più coppie.

concentration-option-pairs = Coppie
    .help = Quante coppie ci sono sul tavolo
concentration-option-deck = Mazzo
    .help = Le figure sulle carte
    .alphabet = alfabeto
    .numbers = numeri
    .animals = animali
    .transportation = veicoli
    .household = casa
    .music = musica

concentration-button-card = Carta { $position }
concentration-button-face-up = Carta { $position }: { $picture }
concentration-button-taken = Carta { $position }: presa
concentration-button-symbol = «{ $symbol }»
concentration-menu = Gira una carta da { $first } a { $last }

concentration-prompt-flip = Gira una carta.
concentration-prompt-again = Coppia! Ancora tu.
concentration-prompt-second = Dov'è l'altra carta { $picture }?
concentration-prompt-second-spelled = Trova la sua gemella.

concentration-tip-match = Gira due carte. Se sono uguali, tieni la coppia e giochi ancora.
concentration-tip-remember = Le carte sbagliate tornano coperte ma non si spostano: ricorda dove sono.
concentration-tip-most = Quando il tavolo è vuoto, vince chi ha più coppie.

concentration-card-at = la n. { $position } ({ $picture })
concentration-shown-face-up = Scoperte: { $cards }.
concentration-shown-face-down = Coperte: { $positions }.
concentration-run = da { $first } a { $last }
concentration-shown-score = { Who }: { concentration-score }.
concentration-shown-seat = { $count ->
     [0] { Who }: { concentration-score }.
    *[other] { Who }: { concentration-score } ({ $pairs }).
    }

concentration-told-matched = { Who-ha } abbinato le carte { $pairs }.
concentration-told-flipped = { $count ->
     [0] { Who-ha } girato { $card }.
    *[other] { Who-ha } abbinato le carte { $pairs } e girato { $card }.
    }
concentration-told-missed = { $count ->
     [0] { Who-ha } sbagliato con { $cards }.
    *[other] { Who-ha } abbinato le carte { $pairs } e poi sbagliato con { $cards }.
    }

concentration-outcome = { Who-ha } preso l'ultima coppia: { $picture }.
concentration-ending-found = { $who ->
     [you] Le tue coppie: { $pairs }.
    *[other] Le coppie di { $who }: { $pairs }.
    }

concentration-hint = Gira la carta { $position }.
concentration-why-known = Hai visto { $picture } sia al n. { $first } sia al n. { $second }.
concentration-why-new = Nessuna coppia nota, quindi prova una carta nuova. Ancora da vedere: { $count }.
concentration-why-old = Sì, una già vista: una carta nuova aiuterebbe più gli altri che te.

concentration-preset-quick = Veloce: { $pairs } coppie
