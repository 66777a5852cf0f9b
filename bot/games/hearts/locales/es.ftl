### Hearts. Terms: to pass = pasar, to break hearts = romper corazones, to shoot the moon =
### alcanzar la luna.

hearts-blurb = Evita los corazones y la reina de picas. Gana quien menos sume.
hearts-rated = Cuentan las partidas a 100 o más.
hearts-score = { $count ->
     [one] { $count } punto
    *[other] { $count } puntos
    }
hearts-aim = Menos puntos cuando alguien llegue a { $count }
hearts-aim-single = Menos puntos en una mano

hearts-rules-points = Llévate los menos puntos que puedas. Cada **corazón** vale 1 punto, y la **reina de picas**, 13.
hearts-rules-passing = - Primero, cada cual **pasa tres cartas**: a la izquierda en la primera mano, luego a la derecha y luego al frente. Cada cuarta mano no se pasa.
hearts-rules-play =
    - Sale el dos de tréboles y el resto añade una carta. Eso es una **baza**.
    - Debes seguir el **palo de salida** si puedes. Su carta más alta gana la baza y vuelve a salir. El as es la más alta.
    - En la primera baza no valen corazones ni la reina de picas, y no se sale con corazones hasta que se juegue uno, lo que **rompe corazones**. Se permite si no tienes otra cosa.
    - Llévate todos los corazones y la reina para **alcanzar la luna**: sumas 0, y cada rival, 26.
hearts-rules-queen-breaks = - La reina de picas también rompe corazones.
hearts-rules-jack = - La **jota de diamantes** vale -10 para quien se la lleve, con luna o sin ella.
hearts-rules-winning = Si tras una mano alguien tiene { $count } o más, **gana quien tenga menos puntos**.
hearts-rules-single = Tras una mano, **gana quien tenga menos puntos**.

hearts-option-losing_score = Límite de puntos
    .help = Acaba la partida; gana quien menos sume
hearts-option-jack_bonus = Bono de la jota
    .help = La jota de diamantes vale -10
hearts-option-queen_breaks = La reina rompe corazones
    .help = Tras la reina se sale con corazones
hearts-option-no_passing = Sin pasar
    .help = Se juega con lo repartido

hearts-preset-quick = Rápida: a { $losing_score }
hearts-preset-single-hand = Una sola mano

hearts-button-pass = { $way ->
     [left] Pasar a la izquierda
     [right] Pasar a la derecha
    *[across] Pasar al frente
    }
hearts-prompt-pass = { $count ->
     [one] Elige { $count } carta para pasar.
    *[other] Elige { $count } cartas a pasar.
    }
hearts-prompt-open = Para empezar, sal con { $card }.
hearts-prompt-unbroken = No salgas con corazones.
hearts-prompt-first-trick = Sin tréboles. En la primera baza no valen corazones ni la reina de picas.

hearts-tip-pass = Las cartas altas ganan bazas que no quieres: pásalas. Guarda las picas bajas.
hearts-tip-points = Los puntos son malos: cada corazón que te lleves vale 1, y la reina de picas, 13.
hearts-tip-duck = La carta más alta del palo de salida gana la baza. Juega por debajo.
hearts-tip-discard = Otro palo nunca gana: suelta la reina de picas o un corazón alto.
hearts-tip-queen = La reina de picas está en esta baza. Quien la gane suma 13 puntos.
hearts-tip-jack = Intenta llevarte la jota de diamantes: te resta 10.
hearts-tip-moon = Quien se lleva todos los corazones y la reina suma 0, y cada rival, 26.

hearts-shown-way = { $way ->
     [left] Cada cual pasa tres cartas a la izquierda.
     [right] Cada cual pasa tres cartas a la derecha.
    *[across] Cada cual pasa tres cartas al frente.
    }
hearts-shown-receiver = Las tuyas son para { whom }.
hearts-shown-received = De { $name }: { $cards }.
hearts-shown-gave = Pasaste: { $cards }.
hearts-shown-broken = Ya se rompieron corazones.
hearts-shown-unbroken = Aún no se rompen corazones.
hearts-shown-seat = { $name }: { hearts-score }.
hearts-shown-seat-taken = { $name }: { hearts-score }, y { $points } en esta mano.
hearts-shown-values = Un corazón vale 1 punto, y la reina de picas, 13.
hearts-shown-values-jack = { hearts-shown-values } La jota de diamantes vale -10.
hearts-shown-gain = { $name }: { hearts-score } en esta mano.
hearts-shown-taken = En sus bazas: { $cards }.
hearts-count = { $count ->
     [one] { $count } corazón
    *[other] { $count } corazones
    }

hearts-told-passed = { $count ->
     [one] { $who ->
         [you] Pasaste
        *[other] { $who } pasó
        } { $count } carta.
    *[other] { $who ->
         [you] Pasaste
        *[other] { $who } pasó
        } { $count } cartas.
    }
hearts-told-trick = { $count ->
     [0] { $who ->
         [you] Ganaste
        *[other] { $who } ganó
        } la baza.
    *[other] { $who ->
         [you] Ganaste
        *[other] { $who } ganó
        } la baza: { hearts-score }.
    }
hearts-told-moon = ¡{ $who ->
     [you] Alcanzaste
    *[other] { $who } alcanzó
    } la luna! Cada rival suma 26 puntos.
hearts-outcome = { $who ->
     [you] Te llevaste
    *[other] { $who } se llevó
    } la reina de picas.

hearts-hint-pass = Pasa { $card }.
hearts-hint-play = Juega { $card }.
hearts-why = { $why ->
     [unguarded] Con tan pocas picas bajas, podría costarte 13 puntos.
     [high] Una carta tan alta gana bazas que no quieres.
     [shortens] Cuanto antes agotes su palo, antes podrás soltar puntos.
     [weak] Esta mano podría alcanzar la luna, y no la necesita.
     [only] Es la única que puedes jugar.
     [settled] No quedan puntos, así que da igual cuál.
     [shoots] Nadie más se llevó corazones ni la reina: intenta alcanzar la luna.
     [stops] Alguien lleva todos los puntos, y esto puede impedir la luna.
     [jack] Podría darte la jota de diamantes, que vale -10.
     [unloads] No puede ganar la baza, así que sus puntos van a otra persona.
     [ducks] No puede ganar la baza, así que no te llevas nada.
     [free] Esta baza no tiene puntos: puedes ganarla sin riesgo.
     [drives] Una pica baja ayuda a hacer salir la reina.
     [low] Casi todo lo que queda de su palo es más alto: no debería ganar.
    *[risks] Puede ganar la baza, pero parece lo más barato a la larga.
    }
