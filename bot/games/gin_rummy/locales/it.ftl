### Gin Rummy in Italian, model-translated. Terms: meld combinazione, set tris, run scala,
### deadwood punti in mano, knock bussare, lay off attaccare, undercut sorpasso, discard
### scartare, upcard carta scoperta.

gin-rummy-blurb = Pesca e scarta per fare tris e scale, poi bussa. Per due.
gin-rummy-rated = Contano le partite a 100 o più.
gin-rummy-score = { $count ->
     [one] { $count } punto
    *[other] { $count } punti
    }
gin-rummy-aim = Si vince a { gin-rummy-score }
gin-rummy-rules =
    Forma **combinazioni**: tre o quattro carte dello stesso valore, o una scala di almeno tre dello stesso seme. Si ordinano da sole.
    - Le altre carte sono i tuoi **punti in mano**. L'asso è basso e vale 1, le figure 10, le altre il loro numero.
    - Al tuo turno **pesca** dal mazzo o **prendi** l'ultimo scarto. Poi scarta un'altra carta. Con la prima carta scoperta puoi solo prendere o passare.
    - { $oklahoma ->
         [yes] **Bussa** per chiudere la mano se, dopo lo scarto, i tuoi punti in mano non superano il valore della prima carta scoperta.
        *[no] **Bussa** per chiudere la mano se, dopo lo scarto, hai al massimo 10 punti in mano.
    }
    - L'altra persona **attacca** ciò che può alle tue combinazioni, e tu segni la differenza. Se ha i tuoi stessi punti in mano o meno, è un **sorpasso**: segna la differenza e 25.
    - Zero punti in mano è **gin**: segni 25 e tutti i suoi, e non si attacca nulla.
    - Se restano due carte nel mazzo e nessuno ha bussato, nessuno segna.
    Si gioca finché qualcuno arriva a { gin-rummy-score }.

gin-rummy-option-winning_score = Punti per vincere
    .help = Il punteggio che chiude la partita
gin-rummy-option-oklahoma = Oklahoma
    .help = La prima carta scoperta dà il limite per bussare

gin-rummy-button-draw = Pesca
gin-rummy-button-take = Prendi { $card }
gin-rummy-button-pass = Passa
gin-rummy-button-knock = Bussa
gin-rummy-button-gin = Gin
gin-rummy-button-back = Indietro
gin-rummy-button-leaves = { $card } ({ $deadwood })

gin-rummy-prompt-first = Prendi la carta o passa.
gin-rummy-prompt-draw = Pesca o prendi lo scarto.
gin-rummy-prompt-discard = Scarta una carta.
gin-rummy-prompt-knock = Bussa o scarta.
gin-rummy-prompt-gin = Hai gin!
gin-rummy-prompt-which = Scarta per bussare.
gin-rummy-prompt-left = Tra parentesi, i punti che ti resterebbero in mano.

gin-rummy-tip-melds = Raccogli tre carte dello stesso valore, o tre in fila dello stesso seme. L'asso è basso.
gin-rummy-tip-discard = Le carte fuori dalle combinazioni contano contro di te. Scarta quelle alte.
gin-rummy-tip-limit = Porta i punti in mano a { $limit } e potrai bussare per chiudere.
gin-rummy-tip-knock = Bussare chiude la mano. Segni se hai meno punti in mano dell'altra persona.
gin-rummy-tip-stock = Con due carte nel mazzo, la mano finisce se nessuno bussa.

gin-rummy-shown-top = Ultimo scarto: { $card }.
gin-rummy-shown-new = Carta nuova: { $card }.
gin-rummy-shown-melds = Combinazioni: { $cards }.
gin-rummy-shown-laid-off = Attaccate: { $cards }.
gin-rummy-shown-deadwood = Punti in mano { $deadwood }: { $cards }.
gin-rummy-shown-after = Dopo lo scarto: { $deadwood } al meglio.
gin-rummy-shown-limit = Limite per bussare: { $limit }.
gin-rummy-shown-stock = Carte nel mazzo: { $cards }.
gin-rummy-shown-seat = { Who }: { gin-rummy-score }.
gin-rummy-set = { ranks } ({ $suits })

gin-rummy-told-turned = La prima carta scoperta è { $card }.
gin-rummy-told = { Who-ha } { $deeds }.
gin-rummy-deed-drew = pescato
gin-rummy-deed-took = preso { $card }
gin-rummy-deed-discarded = scartato { $card }
gin-rummy-deed-passed = passato

gin-rummy-outcome-knock = { Who-ha } bussato e fatto { gin-rummy-score }: in mano { $high } − { $low }.
gin-rummy-outcome-gin = Gin! { Who-ha } fatto { gin-rummy-score }: premio 25 + in mano { $high }.
gin-rummy-outcome-undercut = Sorpasso! { Who-ha } fatto { gin-rummy-score }: premio 25 + in mano { $high } − { $low }.
gin-rummy-outcome-no-score = Il mazzo è finito e nessuno ha segnato.
gin-rummy-ending-hand = { Who }: { $hand }

gin-rummy-hint-draw = Pesca dal mazzo.
gin-rummy-hint-take = Prendi lo scarto.
gin-rummy-hint-pass = Passa.
gin-rummy-hint-discard = Scarta { $card }.
gin-rummy-hint-knock = Bussa scartando { $card }.

gin-rummy-why-must-draw = Nessuno ha voluto la carta scoperta.
gin-rummy-why-melds = Entra in una combinazione.
gin-rummy-why-little-help = La carta scoperta serve troppo poco alla tua mano.
gin-rummy-why-leaves = Così puoi portare i punti in mano a { $deadwood }.
gin-rummy-why-gin = Fai gin: vale 25 in più e non teme sorpassi.
gin-rummy-why-waits = Potresti bussare, ma puntare al gin o a un sorpasso promette di più.
gin-rummy-why-highest = Nessuna tua carta libera vale di più.
gin-rummy-why-keeps = Tieni { $card }, che ha più modi di entrare in una combinazione.
gin-rummy-why-safer = Tieni { $card }, che è più probabile serva all'altra persona.
gin-rummy-why-ahead = Probabilmente l'altra persona ha più punti in mano di te.

gin-rummy-preset-quick = Veloce: { $winning_score } punti
gin-rummy-preset-single-hand = Mano secca
