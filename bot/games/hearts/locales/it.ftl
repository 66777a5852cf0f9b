### Hearts. Terms: to pass = passare, to break hearts = spezzare i cuori, to shoot the moon =
### fare cappotto.

hearts-blurb = Evita i cuori e la donna di picche. Vince chi ha meno punti.
hearts-rated = Contano le partite a 100 o più.
hearts-score = { $count ->
     [one] { $count } punto
    *[other] { $count } punti
    }
hearts-aim = Meno punti quando qualcuno arriva a { $count }
hearts-aim-single = Meno punti in una mano

hearts-rules-points = Prendi meno punti che puoi. Ogni carta di **cuori** vale 1 punto, e la **donna di picche** 13.
hearts-rules-passing = - Prima tutti **passano tre carte**: a sinistra nella prima mano, poi a destra, poi di fronte. Ogni quarta mano non si passa.
hearts-rules-play =
    - Apre il due di fiori, e gli altri aggiungono una carta. Questa è una **presa**.
    - Se puoi, devi rispondere al **seme di apertura**. La sua carta più alta vince la presa e apre la prossima. L'asso è il più alto.
    - Niente cuori né donna di picche nella prima presa, e non si apre a cuori finché non ne cade uno, che **spezza i cuori**. Fa eccezione chi non ha altro.
    - Prendi tutti i cuori e la donna per fare **cappotto**: tu segni 0, e gli altri 26 a testa.
hearts-rules-queen-breaks = - Anche la donna di picche spezza i cuori.
hearts-rules-jack = - Il **jack di quadri** vale -10 per chi lo prende, cappotto o no.
hearts-rules-winning = Quando dopo una mano qualcuno ha { $count } o più, **vince chi ha meno punti**.
hearts-rules-single = Dopo una mano, **vince chi ha meno punti**.

hearts-option-losing_score = Limite di punti
    .help = Chiude la partita; vince chi ne ha meno
hearts-option-jack_bonus = Bonus del jack
    .help = Il jack di quadri vale -10
hearts-option-queen_breaks = La donna spezza i cuori
    .help = Dopo la donna si può aprire a cuori
hearts-option-no_passing = Senza passaggio
    .help = Si gioca con le carte ricevute

hearts-preset-quick = Veloce: { $losing_score } punti
hearts-preset-single-hand = Mano singola

hearts-button-pass = { $way ->
     [left] Passa a sinistra
     [right] Passa a destra
    *[across] Passa di fronte
    }
hearts-prompt-pass = { $count ->
     [one] Passa { $count } carta a scelta.
    *[other] Passa { $count } carte a scelta.
    }
hearts-prompt-open = Per iniziare, gioca { $card }.
hearts-prompt-unbroken = Apri, ma non a cuori.
hearts-prompt-first-trick = Non hai fiori. Niente cuori né donna di picche nella prima presa.

hearts-tip-pass = Le carte alte vincono prese che non vuoi: passale. Tieni le picche basse.
hearts-tip-points = I punti fanno male: ogni carta di cuori presa vale 1, e la donna di picche 13.
hearts-tip-duck = Vince la presa la carta più alta del seme di apertura. Resta sotto.
hearts-tip-discard = Un altro seme non vince mai: scarta la donna di picche o un cuori alto.
hearts-tip-queen = La donna di picche è in questa presa. Chi la vince segna 13 punti.
hearts-tip-jack = Prova a prendere il jack di quadri: ti toglie 10 punti.
hearts-tip-moon = Chi prende tutti i cuori e la donna segna 0, e gli altri 26 a testa.

hearts-shown-way = { $way ->
     [left] Tutti passano tre carte a sinistra.
     [right] Tutti passano tre carte a destra.
    *[across] Tutti passano tre carte di fronte.
    }
hearts-shown-receiver = Le tue vanno a { whom }.
hearts-shown-received = Da { $name }: { $cards }.
hearts-shown-gave = Hai passato: { $cards }.
hearts-shown-broken = I cuori sono spezzati.
hearts-shown-unbroken = I cuori non sono spezzati.
hearts-shown-seat = { $name }: { hearts-score }.
hearts-shown-seat-taken = { $name }: { hearts-score }, e { $points } in questa mano.
hearts-shown-values = Una carta di cuori vale 1 punto, e la donna di picche 13.
hearts-shown-values-jack = { hearts-shown-values } Il jack di quadri vale -10.
hearts-shown-gain = { $name }: { hearts-score } in questa mano.
hearts-shown-taken = Carte prese: { $cards }.
hearts-count = { $count ->
     [one] { $count } carta di cuori
    *[other] { $count } carte di cuori
    }

hearts-told-passed = { $count ->
     [one] { Who-ha } passato { $count } carta.
    *[other] { Who-ha } passato { $count } carte.
    }
hearts-told-trick = { $count ->
     [0] { Who-ha } vinto la presa.
    *[other] { Who-ha } vinto la presa: { hearts-score }.
    }
hearts-told-moon = { Who-ha } fatto cappotto! Gli altri prendono 26 punti a testa.
hearts-outcome = { Who-ha } preso la donna di picche.

hearts-hint-pass = Passa { $card }.
hearts-hint-play = Gioca { $card }.
hearts-why = { $why ->
     [unguarded] Con così poche picche basse, potrebbe costarti 13 punti.
     [high] Una carta così alta vince prese che non vuoi.
     [shortens] Prima finisci quel seme, prima potrai scartare punti.
     [weak] Questa mano può fare cappotto, e non ne ha bisogno.
     [only] È l'unica carta che puoi giocare.
     [settled] Non restano punti, quindi una vale l'altra.
     [shoots] Nessun altro ha preso cuori o la donna: tenta il cappotto.
     [stops] Qualcuno ha finora tutti i punti, e così puoi fermare il cappotto.
     [jack] Può farti prendere il jack di quadri, che vale -10.
     [unloads] Non può vincere la presa, quindi i suoi punti vanno ad altri.
     [ducks] Non può vincere la presa, quindi non prendi nulla.
     [free] Questa presa non ha punti: puoi vincerla senza rischi.
     [drives] Una picche bassa aiuta a stanare la donna.
     [low] Le carte rimaste del suo seme sono per lo più alte: dovrebbe perdere.
    *[risks] Può vincere la presa, ma alla lunga sembra la meno cara.
    }
