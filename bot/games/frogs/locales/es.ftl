frogs-blurb = Gana bazas, y con cada una, una rana oculta. Los dieces y los cincos son el premio gordo.
frogs-rated = Cuentan las partidas a 100 o más, sin equipos.
frogs-score = { $count ->
     [one] { $count } punto
    *[other] { $count } puntos
    }
frogs-aim = Meta: { frogs-score }

frogs-value-list = Puntos: { $values }.
frogs-value = { rank } = { $count }
frogs-value-spade-jack = jota de picas = { $count }

frogs-rules-play =
    Llévate las cartas que dan puntos. Se quitan los doses de tréboles y de diamantes. Cada persona recibe diez cartas, y otras diez quedan boca abajo en el estanque: las **ranas**.
    - Alguien sale con cualquier carta, y el resto pone una por cabeza. Eso es una **baza**.
    - Debes seguir el **palo de salida** si lo tienes. Si no, juega lo que quieras.
    - Gana la **carta más alta del palo de salida**. El as es la mayor; otro palo nunca gana.
    - Quien gana suma esas cuatro cartas y la primera rana, y sale en la siguiente baza.
    - { $values } Las demás no valen nada.
frogs-rules-teams = - Haces **equipo** con quien tienes enfrente, y los puntos se comparten.
frogs-rules-winning =
    Consejo: el diez es lo que más vale, pero es fácil de superar; elige bien su momento.
    Tras la décima baza se vuelve a repartir, y los puntos se conservan. Gana quien llegue antes a { frogs-score }, incluso a mitad de una mano.

frogs-option-winning_score = Puntos para ganar
    .help = Con cuántos puntos se gana
frogs-option-teams = Equipos
    .help = Los asientos opuestos comparten sus puntos
frogs-option-spade_jack_penalty = La jota de picas resta
    .help = La jota de picas vale -10

frogs-button-worth = { $card } ({ frogs-score })

frogs-tip-lead = El resto debe seguir el palo de tu carta, y gana la más alta de ese palo.
frogs-tip-follow = Debes seguir el palo de salida si puedes. Gana su carta más alta.
frogs-tip-discard = Otro palo nunca gana, y sus puntos son para quien se lleve la baza.
frogs-tip-points = Quien gana la baza suma sus cartas y una rana oculta. Dieces y cincos valen más.
frogs-tip-partner = Compartes puntos con quien tienes enfrente, así que carga sus bazas de puntos.
frogs-tip-spade-jack = La jota de picas le quita 10 puntos a quien se la lleva.

frogs-shown-partners = { $group }, en equipo: { frogs-score }.
frogs-shown-side = { $group }: { frogs-score }.
frogs-shown-pond = { $count ->
     [one] Queda { $count } rana en el estanque, para la última baza.
    *[other] Quedan { $count } ranas en el estanque, una por baza.
    }

frogs-told-catch = { $who ->
     [you] Ganaste
    *[other] { $who } ganó
    } la baza y su rana, { $card }: { frogs-score }.
frogs-outcome = { $who ->
     [you] Ganaste
    *[other] { $who } ganó
    } la última baza y su rana, { $card }: { frogs-score }.

frogs-hint = Juega { $card }.
frogs-why-only-card = Es la única que puedes jugar.
frogs-why-takes = { $count ->
     [0] Nadie puede superarla, así que te llevas la rana.
    *[other] Nadie puede superarla: te llevas { frogs-score } por ahora, y la rana.
    }
frogs-why-tries = { $count ->
     [one] Podría ganar: falta por ver { $count } carta más alta de su palo.
    *[other] Podría ganar: faltan por ver { $count } cartas más altas de su palo.
    }
frogs-ahead = { $whom ->
     [you] vas ganando
    *[other] { $whom } va ganando
    }
frogs-why-partner = { $count ->
     [0] En tu equipo, { frogs-ahead } la baza: déjasela.
    *[other] En tu equipo, { frogs-ahead } la baza: súmale { frogs-score }.
    }
frogs-why-partner-pays = En tu equipo, { frogs-ahead } la baza, así que esto resta { frogs-score }. Guardarla parece aún peor.

frogs-why-let-go = Deja pasar esta baza: { frogs-ahead }.
frogs-why-cannot-win = Esta baza no puedes ganarla: { frogs-ahead }.
frogs-why-gives = { $count ->
     [0] Esta carta no regala nada.
    *[other] Esta carta regala { frogs-score }.
    }
frogs-why-gives-but-keeps = { $count ->
     [0] Esta carta no regala nada, y guardas { $card } para después.
    *[other] Esta carta regala { frogs-score }, pero guardas { $card } para después.
    }
frogs-why-costs = Esta carta le quita { frogs-score } a quien gane.
frogs-why-costs-but-keeps = Esta carta le quita { frogs-score } a quien gane, y guardas { $card } para después.

frogs-preset-teams = { frogs-option-teams }
frogs-preset-quick = Rápida: a { $winning_score }
