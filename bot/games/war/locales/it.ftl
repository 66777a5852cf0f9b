war-blurb = La carta più alta prende tutto, e se sono pari è guerra. Solo fortuna e brividi.
war-score = { $count ->
     [one] { $count } carta
    *[other] { $count } carte
    }
war-aim = Prendi tutte e 52 le carte
war-rules =
    Avete mezzo mazzo a testa, coperto. Prendi tutte e 52 le carte per vincere.
    - Premi **{ war-button-flip }** per scoprire la tua prima carta. La più alta le prende entrambe. L'asso batte tutto, e i semi non contano.
    - Se sono pari è **guerra**: mettete { war-score } a faccia in giù e ne scoprite un'altra. La più alta prende tutto, e un altro pareggio è un'altra guerra.
    - A corto di carte in guerra? Combatte per te l'ultima.
    Una partita dura centinaia di battaglie. **{ war-button-run-to-war }** gira per te fino a un pareggio, e **{ war-button-run-to-end }** finché qualcuno vince. Valgono solo per le tue carte, e **{ button-stop }** li interrompe.

war-option-face_down = Carte coperte
    .help = Quante carte coperte si mettono in una guerra

war-button-flip = Gira
war-button-run-to-war = Fino alla guerra
war-button-run-to-end = Fino alla fine
war-prompt-flip = Fai scorrere, oppure gira.
war-prompt-fight = È guerra! Gira.
war-prompt-length = Bastano un minuto o due.
war-running-to-war = { $who ->
     [you] Vai in automatico fino alla guerra.
    *[other] { $who } va in automatico fino alla guerra.
    }
war-running-to-end = { $who ->
     [you] Vai in automatico fino alla fine.
    *[other] { $who } va in automatico fino alla fine.
    }

war-tip-flip = Girate una carta a testa, e la più alta le prende entrambe. L'asso batte tutto.
war-tip-war = Se sono pari è guerra: { war-score } a faccia in giù a testa, e la successiva decide tutto.
war-tip-run = Una partita dura centinaia di battaglie. **{ war-button-run-to-end }** gira per te.

war-kind = { $wars ->
     [1] guerra
     [2] doppia guerra
     [3] tripla guerra
    *[other] guerra × { $wars }
    }
war-shown-battle = { $wars ->
     [0] Battaglia { $number }.
    *[other] Battaglia { $number }: { war-kind }.
    }
war-shown-laid = { Who-ha } girato { $flips }.
war-shown-flip = { $down ->
     [0] { $card }
     [1] { $card } su { $down } coperta
    *[other] { $card } su { $down } coperte
    }
war-shown-flips = { $earlier }, poi { $flip }
war-shown-taken = { Who-ha } preso { war-score }.
war-shown-seat = { Who }: { war-score }.

war-told-flipped = { $down ->
     [0] { Who-ha } girato { $card }.
     [1] { Who-ha } messo { $down } carta coperta e girato { $card }.
    *[other] { Who-ha } messo { $down } carte coperte e girato { $card }.
    }
war-told-tied = { $wars ->
     [1] Guerra!
     [2] Doppia guerra!
     [3] Tripla guerra!
    *[other] Guerra × { $wars }!
    }
war-told-won = { $wars ->
     [0] { Who-ha } vinto con { $high } contro { $low } e preso { $count } carte.
    *[other] { Who-ha } vinto la { war-kind } con { $high } contro { $low } e preso { $count } carte.
    }

war-length = { $battles ->
     [one] { $battles } battaglia
    *[other] { $battles } battaglie
    } e { $wars ->
     [one] { $wars } guerra
    *[other] { $wars } guerre
    }
war-outcome = { Who-ha } preso tutte le carte, dopo { war-length }.
war-outcome-tie = Carte finite da entrambe le parti, in pareggio, dopo { war-length }.
war-ending-last-battle = Ecco l'ultima battaglia. { $laid }
war-ending-peak = { Who-ha } avuto al massimo { war-score }.
