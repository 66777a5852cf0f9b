### Spades, model-translated. Terms: bid = dichiarazione, nil = zero, bag = sacco, trumps = briscola.

spades-blurb = In squadra, dichiara le prese che farai. La briscola è picche.
spades-rated = Contano le partite a 500 o più, salvo con un limite sotto le 8 mani.
spades-score = { $count ->
     [one] { $count } punto
    *[other] { $count } punti
    }
spades-aim = Si vince a { spades-score }
spades-aim-hands = { $count ->
     [one] { $count } mano
    *[other] { $count } mani
    }

spades-rules-play =
    Fai **squadra** con chi hai di fronte. Tutti ricevono 13 carte e **dichiarano** quante prese faranno.
    - Qualcuno apre con una carta e gli altri ne aggiungono una. Questa è una **presa**. Rispondi al seme se puoi. Se no, gioca quello che vuoi.
    - **La briscola è picche**: vince la carta di picche più alta, o altrimenti la più alta del seme di apertura. L'asso è il più alto. Chi vince apre.
    - Non puoi aprire a picche finché non ne è uscita una, a meno che tu non abbia altro.
    - Se la squadra fa la somma delle sue dichiarazioni, segna 10 per ogni presa dichiarata. Se non ci arriva, ne perde altrettanti.
spades-rules-bags = - Ogni presa in più è un **sacco** e vale 1 punto. I sacchi si accumulano, e ogni dieci costano 100.
spades-rules-no-bags = - Ogni presa in più vale 1 punto.
spades-rules-nil = - Dichiarare **zero** vuol dire non fare prese. Vale 100, o costa 100 se ne fai una. Quelle sono prese in più e non aiutano la dichiarazione della squadra.
spades-rules-winning = La partita finisce quando, dopo una mano, una squadra arriva a { spades-score } o a -200. Vince il punteggio più alto.
spades-rules-hands = Finisce al più tardi dopo la mano { $number }.

spades-option-winning_score = Punti per vincere
    .help = Il punteggio che chiude la partita
spades-option-hands = Mani
    .help = Chiude la partita dopo tante mani
spades-option-no_bags = Sacchi senza penalità
    .help = Dieci prese in più non costano 100
spades-option-no_nil = Senza zero
    .help = La dichiarazione minima è 1

spades-button-bid = { $bid ->
     [0] Dichiara zero
    *[other] Dichiara { $bid }
    }
spades-button-nil = Zero…
spades-button-higher = { $bid } o più…
spades-button-back = Indietro
spades-prompt-bid = Quante prese dichiari?
spades-prompt-nil =
    Dichiari nessuna presa?
    Lo zero vale 100. Se fai una presa, costa 100.
spades-prompt-lead = Apri, ma non a picche.

spades-tip-bid = Conta assi, re e picche alte. Le dichiarazioni della squadra si sommano.
spades-tip-play = Vince la carta più alta del seme di apertura, se nessuno gioca picche.
spades-tip-trump = Ora puoi tagliare: ogni carta di picche batte gli altri semi.
spades-tip-nil = Per salvare il tuo zero, gioca la carta più alta che perde ancora.
spades-tip-cover = La tua squadra ha uno zero da coprire: gioca alto per lasciarlo stare sotto.
spades-tip-bags = La squadra ha le sue prese. Le altre sono sacchi, e dieci costano 100.

spades-shown-seat = { $bid ->
     [0] { $name }: zero, prese { $taken }.
    *[other] { $name }: dichiarate { $bid }, prese { $taken }.
    }
spades-shown-side = { $group }: { $facts }.
spades-fact-tricks = prese { $taken } su { $bid }
spades-fact-bags = { $count ->
     [one] { $count } sacco
    *[other] { $count } sacchi
    }
spades-fact-term = { $term } ({ $points })
spades-shown-unbroken = La briscola è picche, e non ne è ancora uscita.
spades-shown-broken = La briscola è picche, e si può aprire a picche.

spades-told-bid = { $bid ->
     [0] { Who-ha } dichiarato zero.
    *[other] { Who-ha } dichiarato { $bid }.
    }
spades-told-trick = { Who-ha } vinto la presa.
spades-outcome = { $group }: { $points } in questa mano.

spades-hint-bid = { spades-button-bid }.
spades-hint-play = Gioca { $card }.
spades-why-holds = È più o meno quanto vale la tua mano (picche: { $spades }, altri assi e re: { $honours }).
spades-why = { $aim ->
     [nil] Le tue carte hanno la possibilità di perdere ogni presa.
     [catch_up] La partita può finire con questa mano, e una dichiarazione più prudente ti lascerebbe indietro.
     [duck] Non può vincere, quindi il tuo zero supera questa presa.
     [hope] Qualcuno può ancora batterla e salvare il tuo zero.
     [cover] Aiuta lo zero della tua squadra a stare sotto.
     [attack] Lascia la presa a chi ha dichiarato zero contro di te.
     [press] Tiene bassa la presa, e chi ha dichiarato zero contro di te potrebbe doverla vincere.
     [win] Nessuno può batterla.
     [top] È la più alta rimasta del suo seme: la batte solo una carta di picche.
     [try] Ti porta in testa, ma c'è ancora una carta più alta.
     [exit] Restano carte più alte del suo seme, e può farne uscire una.
     [partner] La presa è già della tua squadra, quindi lasciala.
     [no_bag] Alla tua squadra non servono altre prese, e questa sarebbe un sacco.
     [wait] Lascia andare questa e tieni la carta migliore per dopo.
     [lost] Non puoi fare questa presa, e questa è la carta da lasciare.
    *[forced] Non hai altra scelta.
    }

spades-preset-quick = Veloce: { $hands } mani
spades-preset-single-hand = Mano secca
