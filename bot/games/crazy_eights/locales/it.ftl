crazy-eights-blurb = Segui il seme o il valore e finisci le carte prima degli altri. L'otto va su tutto.
crazy-eights-rated = Contano le partite a 500 o più.
crazy-eights-score = { $count ->
     [one] { $count } punto
    *[other] { $count } punti
    }
crazy-eights-card-count = { $cards ->
     [one] { $cards } carta
    *[other] { $cards } carte
    }
crazy-eights-aim = Si vince a { crazy-eights-score }

crazy-eights-rules-play =
    Liberati delle tue carte prima degli altri.
    - Al tuo turno gioca una carta dello stesso **seme** o **valore** dell'ultima.
    - Un **otto** va su tutto, e chiami tu il seme da seguire.
    - { $one ->
         [yes] Non puoi giocare, o non vuoi? Pesca una carta, poi gioca o passa.
        *[no] Non puoi giocare? Pesca finché non ci riesci. Puoi anche pescare per scelta.
    }
crazy-eights-rules-stock = - Finito il mazzo, se puoi devi giocare, altrimenti passi.
crazy-eights-rules-reshuffle = - Finito il mazzo, si mescolano gli scarti per farne uno nuovo.
crazy-eights-rules-twos = - Dopo un **due**, chi segue prende due carte.
crazy-eights-rules-jacks = - Dopo un **jack**, chi segue salta il turno.
crazy-eights-rules-kings = - Un **re** inverte il giro.
crazy-eights-rules-stack = - Dopo un **due**, chi segue risponde con un altro due e passa il totale, oppure pesca tutto e poi gioca il suo turno.
crazy-eights-rules-sevens = - Dopo un **sette**, scambi le tue carte con chi vuoi.
crazy-eights-rules-last = - Con due carte in mano, premi **{ crazy-eights-button-last }** prima di giocare. Se te ne dimentichi, ne prendi due.
crazy-eights-rules-scoring = - Chi chiude incassa le carte rimaste agli altri: l'otto vale 50, re, donna e jack 10, l'asso 1, le altre il loro numero.
crazy-eights-rules-blocked = - Se nessuno può giocare, la mano più bassa incassa la differenza con ognuna delle altre.
crazy-eights-rules-end = Si va avanti finché qualcuno arriva a { crazy-eights-score }.

crazy-eights-option-winning_score = Punti per vincere
    .help = Il punteggio che chiude la partita
crazy-eights-option-twos_draw = Il 2 fa pescare
    .help = Dopo un due, chi segue prende due carte
crazy-eights-option-jacks_skip = Il jack fa saltare
    .help = Dopo un jack, chi segue salta il turno
crazy-eights-option-kings_reverse = Il re inverte
    .help = Un re inverte il giro
crazy-eights-option-draw_one = Pesca singola
    .help = Peschi una sola carta a turno, poi giochi o passi
crazy-eights-option-twos_stack = I 2 si sommano
    .help = Rispondi a un 2 con un 2, o pesca tutto
crazy-eights-option-sevens_swap = Il 7 scambia
    .help = Dopo un 7, scambia le carte con chi vuoi
crazy-eights-option-last_card = Ultima carta
    .help = Dichiara l'ultima carta, o ne prendi due
crazy-eights-option-reshuffle = Rimescola
    .help = Gli scarti rifanno il mazzo. Sempre in 7 o 8

crazy-eights-button-draw = Pesca
crazy-eights-button-draw-until-playable = Pesca finché serve
crazy-eights-button-pass = Passa
crazy-eights-button-last = Ultima carta!
crazy-eights-button-draw-stack = Pesca { $cards }
crazy-eights-button-swap = { crazy-eights-card-count }: { $name }
crazy-eights-button-no-card = Niente da giocare
crazy-eights-button-call = { $suit } ({ $count })
crazy-eights-button-call-spelled = { $suit } (ne hai { $count })

crazy-eights-prompt-call = Chiama il seme.
crazy-eights-prompt-play = Gioca una carta.
crazy-eights-prompt-draw = Non puoi giocare: pesca.
crazy-eights-prompt-pass = Non puoi giocare: passa.
crazy-eights-prompt-drew = { $fits ->
     [yes] Peschi { $card }. Va bene!
    *[no] Peschi { $card }. Non va.
    }
crazy-eights-prompt-last = Dichiara, poi gioca.
crazy-eights-prompt-said-last = Dichiarata! Ora gioca.
crazy-eights-prompt-stack = { $fits ->
     [yes] Gioca un due o pesca { $cards }.
    *[no] Nessun due: pesca { $cards }.
    }
crazy-eights-prompt-swap = Con chi scambi le carte?
crazy-eights-prompt-wild = Il tuo otto va su tutto.
crazy-eights-prompt-only-two = Solo un due passa la penalità.
crazy-eights-prompt-giving = Cedi { crazy-eights-card-count }.
crazy-eights-prompt-wanted = Ti serve { $wanted }.

crazy-eights-tip-match = Segui il seme o il valore della carta in cima. Un otto va su tutto.
crazy-eights-tip-draw = { $one ->
     [yes] Puoi pescare una carta a turno. Poi giochi o passi.
    *[no] Pescare non chiude il turno: tocca a te finché non giochi una carta.
    }
crazy-eights-tip-call = Dopo un otto scegli tu il seme. Prendine uno che hai in mano.
crazy-eights-tip-called = Dopo un otto conta il seme chiamato, non quello dell'otto.
crazy-eights-tip-twos = Dopo un due, chi segue prende due carte.
crazy-eights-tip-jacks = Dopo un jack, chi segue salta il turno.
crazy-eights-tip-kings = Un re inverte il giro.
crazy-eights-tip-stack = I due si sommano. Rispondi con un due, oppure pesca tutto e poi gioca il tuo turno.
crazy-eights-tip-sevens = Chi gioca un sette scambia le carte con qualcuno. Punta a chi ne ha poche.
crazy-eights-tip-last = Con due carte in mano, premi **{ crazy-eights-button-last }** prima di giocare, o ne prendi due.
crazy-eights-tip-reshuffle = Finito il mazzo, si mescolano gli scarti per farne uno nuovo.
crazy-eights-tip-scoring = Chi chiude incassa le carte rimaste agli altri. Un otto vale 50!

crazy-eights-shown-pile = Sugli scarti: { $card }.
crazy-eights-shown-called = Sugli scarti: { $card }. Il seme chiamato è { $suit }.
crazy-eights-shown-hand = La tua mano: { $cards }.
crazy-eights-shown-under = Sotto: { $cards }.
crazy-eights-shown-stack = I due accumulati valgono { crazy-eights-card-count }.
crazy-eights-shown-next = Poi tocca a { $who ->
     [you] te
    *[other] { $who }
    }.
crazy-eights-shown-nearly-out = { $whom } ha solo { crazy-eights-card-count }.
crazy-eights-shown-stock = { $reversed ->
     [yes] Il mazzo ha { crazy-eights-card-count }. Il giro è invertito.
    *[no] Il mazzo ha { crazy-eights-card-count }.
    }
crazy-eights-shown-seat = { $cards ->
     [1] { Who }: ultima carta, { crazy-eights-score }.
    *[other] { Who }: { crazy-eights-card-count }, { crazy-eights-score }.
    }

crazy-eights-told-started = La prima carta è { $card }.
crazy-eights-told-reversed = Il giro si è invertito.
crazy-eights-told-stacked = Ora ci sono { crazy-eights-card-count } da pescare.
crazy-eights-told-reshuffled = Gli scarti sono stati mescolati in un nuovo mazzo.
crazy-eights-told = { Who-ha } { $deeds }.
crazy-eights-deed-played = giocato { $card }
crazy-eights-deed-called = chiamato { $suit }
crazy-eights-deed-drew = { $penalty ->
     [yes] dovuto prendere { $cards }
    *[no] pescato { $cards }
    }
crazy-eights-deed-drew-counted = { $penalty ->
     [yes] dovuto prendere { crazy-eights-card-count }
    *[no] pescato { crazy-eights-card-count }
    }
crazy-eights-deed-passed = passato il turno
crazy-eights-deed-skipped = saltato il turno
crazy-eights-deed-said-last = dichiarato l'ultima carta
crazy-eights-deed-forgot = dimenticato di dichiarare
crazy-eights-deed-swapped = scambiato le carte con { whom } ({ $cards } per { $count })

crazy-eights-outcome = { Who-ha } chiuso con { $card } e fatto { crazy-eights-score }.
crazy-eights-outcome-blocked = Nessuno poteva giocare. { $group }: { crazy-eights-score } per la mano più bassa.
crazy-eights-outcome-no-score = Nessuno poteva giocare, e nessuno ha fatto punti.
crazy-eights-ending-held = { $who ->
     [you] Avevi ancora { $cards }.
    *[other] { $who } aveva ancora { $cards }.
    }
crazy-eights-ending-worth = { $cards } ({ crazy-eights-score })

crazy-eights-hint-play = Gioca { $card }.
crazy-eights-hint-call = Chiama { $suit }.
crazy-eights-hint-draw = Pesca.
crazy-eights-hint-pass = Passa.
crazy-eights-hint-swap = Scambia con { whom }.
crazy-eights-hint-last = Dichiara l'ultima carta.
crazy-eights-why-nothing-fits = Non hai niente da giocare.
crazy-eights-why-goes-out = È la tua ultima carta!
crazy-eights-why-only-fit = Non puoi giocare altro.
crazy-eights-why-saves-eight = Così tieni l'otto per i momenti difficili.
crazy-eights-why-best-odds = Di poco, ma è la scelta con più probabilità.
crazy-eights-why-sheds-card = Hai una carta giocabile, e ogni carta in più è una in più da smaltire.
crazy-eights-why-more-suits = Con le carte che restano potrai rispondere a più semi.
crazy-eights-why-plays-out = Considerando come possono essere le carte coperte, in media rende nettamente di più.
crazy-eights-why-hits-next = Così freni { whom }, che ha { crazy-eights-card-count }.
crazy-eights-why-next-lacks = { $who ->
     [you] Poi tocca a te, e l'ultima volta non avevi { $suit }.
    *[other] Poi tocca a { $who }, che l'ultima volta non aveva { $suit }.
    }
crazy-eights-why-sheds = Vale { crazy-eights-score }, e { whom-ha } solo { crazy-eights-card-count }.
crazy-eights-why-keeps = Avrai ancora { crazy-eights-card-count } di { $suit } per continuare.
crazy-eights-why-scarce = { $count ->
     [0] Gli altri saranno a corto di { $suit }: in giro non ce n'è più.
    *[other] Gli altri saranno a corto di { $suit }: solo { $count } in giro.
    }
crazy-eights-why-calls-last = Se giochi senza dichiarare, prendi due carte.
crazy-eights-why-takes-stack = Non hai un due, quindi devi prendere { crazy-eights-card-count }.
crazy-eights-why-passes-stack = Così la penalità passa a { whom }: { crazy-eights-card-count }.
crazy-eights-why-takes-hand = Ricevi solo { crazy-eights-card-count } da { whom }. Nessun altro ne ha meno.
crazy-eights-why-keeps-hand = Con un sette riceveresti più carte di quelle che cedi.

crazy-eights-preset-party = Festa
    .help = Una mano con tutte le varianti
crazy-eights-preset-quick = Veloce: { $winning_score } punti
crazy-eights-preset-single-hand = { crazy-eights-drawn-single-hand }
crazy-eights-preset-house-rules = Varianti classiche
