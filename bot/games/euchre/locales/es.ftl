### Euchre. Model-translated.
### Terms: triunfo, muestra, cantar, atacantes, defensores, bower derecho e izquierdo, ir en solitario, descansar.

euchre-blurb = Canta el triunfo y gana tres de cinco bazas con tu pareja.
euchre-rated = Las partidas a 10 o más puntúan para el Elo.
euchre-score = { $count ->
     [one] { $count } punto
    *[other] { $count } puntos
    }
euchre-tricks = { $tricks ->
     [one] { $tricks } baza
    *[other] { $tricks } bazas
    }
euchre-aim = Meta: { euchre-score }
euchre-preset-quick = Rápida: a { $winning_score }
euchre-preset-single-hand = Una sola mano

euchre-rules-bidding =
    Quien está enfrente es tu **pareja**. Se juega del nueve al as. Cada cual recibe cinco cartas y se voltea una más: la **muestra**.
    - Por turnos, pasa o **canta** su palo como **triunfo**. Si alguien canta, quien reparte toma la muestra y descarta otra carta en secreto.
    - Si todos pasan, se puede cantar cualquier otro palo.
euchre-rules-redeal = - Si todos vuelven a pasar, reparte el siguiente.
euchre-rules-stuck = - Quien reparte no puede pasar por segunda vez.
euchre-rules-play =
    - La jota de triunfo es la más alta: el **bower derecho**. Sigue la otra jota de ese color, el **bower izquierdo**, que es triunfo y deja de ser de su palo. Luego van as, rey, reina, diez y nueve.
    - Cada cual juega una carta a la **baza** y debe seguir el palo si puede. Gana el triunfo más alto o, si no hay, la carta más alta de ese palo. Quien gana sale.
    - Los que cantaron, los **atacantes**, anotan 1 por tres o cuatro bazas y 2 por las cinco. Con menos hay **euchre** y los defensores anotan 2.
    - Si vas **en solitario**, tu pareja descansa. Las cinco bazas valen entonces 4.
    Gana la primera pareja en llegar a { euchre-score }.

euchre-option-winning_score = Puntos para ganar
    .help = Con cuántos puntos se gana
euchre-option-stick_the_dealer = Canto obligado
    .help = Quien reparte debe cantar si los demás pasan dos veces

euchre-button-call = Cantar: { $what }
euchre-button-alone = Solitario: { $what }
euchre-gets-you = tomas { $card }
euchre-gets-partner = { $card } a tu pareja { $name }
euchre-gets-opponent = { $card } a tu rival { $name }
euchre-gets-nobody = nadie toma { $card }
euchre-button-pass = Pasar
euchre-button-go-alone = En solitario…
euchre-button-back = Volver
euchre-button-trump = { $card } (triunfo)
euchre-bower = { $card } (bower izquierdo, triunfo)

euchre-prompt-call = ¿Cantas { $suit }?
euchre-prompt-name = Canta un palo o pasa.
euchre-prompt-stuck = Debes cantar un palo.
euchre-prompt-discard = Descarta una en secreto.
euchre-prompt-alone =
    ¿Jugar sin tu pareja?
    { $name } descansaría. Las cinco bazas valen entonces 4, no 2.
euchre-bower-led = El bower izquierdo, { $card }, cuenta como { $suit }: la salida es de triunfo.
euchre-bower-follows = Tu bower izquierdo, { $card }, cuenta como { $suit }, así que sigue el palo.
euchre-bower-stays = Tu bower izquierdo, { $card }, cuenta como { $suit }, así que no sigue a { $led }.
euchre-aside-out = Descansas esta mano: tu pareja, { $name }, va en solitario.
euchre-aside-decided =
    La mano se juega sola.
    Ninguna decisión puede cambiar ya los puntos.

euchre-tip-call = Canta si tu equipo puede ganar tres bazas. Los mejores triunfos son las dos jotas de ese color.
euchre-tip-name = Ahora puede ser triunfo cualquier otro palo, y nadie toma la muestra.
euchre-tip-discard = Guarda triunfos y ases. Si te quedas sin un palo, puedes matarlo con triunfo.
euchre-tip-lead = Los demás deben seguir tu palo. Solo te gana una carta más alta o un triunfo.
euchre-tip-follow = Debes seguir el palo de salida si puedes. Las bazas de tu pareja también son tuyas.
euchre-tip-void = Cualquier triunfo gana a los otros palos. Guárdalo si tu pareja va ganando.

euchre-shown-trumps = Triunfo: { $suit }. Cantó: { Who }.
euchre-shown-out = En solitario: { $who ->
     [you] tú descansas
    *[other] { $who } descansa
    }.
euchre-shown-upcard = Reparte: { Who }. Muestra: { $card }.
euchre-shown-taken = Reparte: { Who }. Muestra tomada: { $card }.
euchre-shown-left = Reparte: { Who }. Muestra tapada: { $card }.
euchre-shown-side = { $group }: { euchre-score }.
euchre-shown-tricks = { $group }: { euchre-tricks }.

euchre-told-passed = { $who ->
     [you] Pasaste
    *[other] { $who } pasó
    }.
euchre-told-turned-down = Se tapó la muestra, { $card }.
euchre-told-called = { $who ->
     [you] Cantaste
    *[other] { $who } cantó
    } { $suit }.
euchre-told-alone = { $who ->
     [you] Cantaste
    *[other] { $who } cantó
    } { $suit } en solitario.
euchre-told-took-up = { $who ->
     [you] Tomaste
    *[other] { $who } tomó
    } { $card }.
euchre-told-discard = { $who ->
     [you] Descartaste
    *[other] { $who } descartó
    }.
euchre-told-own-discard = Descartaste { $card }.
euchre-told-trick = { $who ->
     [you] Ganaste
    *[other] { $who } ganó
    } la baza.
euchre-outcome-passed = Todos pasaron y nadie anota.
euchre-outcome-made = Los atacantes ganaron { euchre-tricks }: { euchre-score }.
euchre-outcome-euchred = ¡Euchre! Los atacantes ganaron { euchre-tricks } y los defensores anotan { euchre-score }.

euchre-hint-pass = Pasa.
euchre-hint-call = Canta { $suit }.
euchre-hint-alone = Canta { $suit } en solitario.
euchre-hint-discard = Descarta { $card }.
euchre-hint-play = Juega { $card }.
euchre-why-holds = Parece lo mejor con lo que tendrías. Triunfos: { $trumps }. De ellos, bowers: { $bowers }. Otros ases: { $aces }.
euchre-why-assists = Además, tu pareja se lleva la muestra.
euchre-why = { $why ->
     [pass-looks-better] Con estas cartas, cantar seguramente saldría peor.
     [feeds-dealer] Cantar daría un triunfo a un rival, y tus cartas no lo compensan.
     [empties-suit] Te quedas sin ese palo y podrás matarlo con triunfo.
     [least-useful] Es la carta que menos falta te hará.
     [only-card] Es la única que puedes jugar.
     [unbeatable] Ningún rival puede superarla.
     [top-of-suit] Solo un triunfo puede superarla.
     [helps-maker] Cantó tu pareja, así que salir de triunfo saca los de los rivales.
     [draws-trumps] Salir de triunfo obliga a los demás a gastar los suyos.
     [goes-ahead] Es la más alta por ahora, aunque aún pueden superarla.
     [partner-ahead] Tu pareja va ganando la baza, así que déjasela.
     [cannot-win] No puedes ganar esta baza, y esta carta es la que menos necesitas.
     [saves-better] Deja ir esta baza y guarda tu mejor carta.
    *[looks-best] Quizá no gane, pero parece la mejor salida para las próximas bazas.
    }
