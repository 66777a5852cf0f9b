### Spades, model-translated. Terms: bid = apuesta, nil = nulo, bag = bolsa, trumps = triunfo.

spades-blurb = En equipo, apuesta cuántas bazas ganarás. Las picas son triunfo.
spades-rated = Cuentan las partidas a 500 o más, salvo con un límite de menos de 8 manos.
spades-score = { $count ->
     [one] { $count } punto
    *[other] { $count } puntos
    }
spades-aim = Meta: { spades-score }
spades-aim-hands = { $count ->
     [one] { $count } mano
    *[other] { $count } manos
    }

spades-rules-play =
    Haces **equipo** con quien tienes enfrente. Cada cual recibe 13 cartas y **apuesta** cuántas bazas ganará.
    - Alguien sale con una carta y el resto añade una. Eso es una **baza**. Sigue el palo si puedes. Si no, juega cualquiera.
    - **Las picas son triunfo**: gana la pica más alta o, si no hay, la carta más alta del palo de salida. El as es la mayor. Quien gana sale.
    - No puedes salir con picas hasta que se haya jugado una, salvo que no tengas otra cosa.
    - Si tu equipo logra la suma de sus apuestas, gana 10 por baza apostada. Si no llega, pierde otro tanto.
spades-rules-bags = - Cada baza de más es una **bolsa** y vale 1 punto. Las bolsas se acumulan, y cada diez cuestan 100.
spades-rules-no-bags = - Cada baza de más vale 1 punto.
spades-rules-nil = - **Nulo** es apostar a no ganar ninguna baza. Da 100, o quita 100 si ganas alguna. Esas son bazas de más y no ayudan a la apuesta de tu equipo.
spades-rules-winning = La partida termina cuando, tras una mano, un equipo llega a { spades-score } o a -200. Gana la puntuación más alta.
spades-rules-hands = Termina como muy tarde tras la mano { $number }.

spades-option-winning_score = Puntos para ganar
    .help = Con cuántos puntos se gana
spades-option-hands = Manos
    .help = Termina la partida tras tantas manos
spades-option-no_bags = Bolsas sin castigo
    .help = Diez bazas de más no cuestan 100
spades-option-no_nil = Sin nulo
    .help = La apuesta mínima es 1

spades-button-bid = { $bid ->
     [0] Apostar nulo
    *[other] Apostar { $bid }
    }
spades-button-nil = Nulo…
spades-button-higher = { $bid } o más…
spades-button-back = Volver
spades-prompt-bid = ¿Cuántas bazas apuestas?
spades-prompt-nil =
    ¿Apuestas a cero bazas?
    El nulo da 100. Si ganas alguna baza, quita 100.
spades-prompt-lead = Sal, pero no con picas.

spades-tip-bid = Cuenta tus ases, reyes y picas altas. Las apuestas del equipo se suman.
spades-tip-play = Gana la carta más alta del palo de salida, salvo que alguien juegue picas.
spades-tip-trump = Ahora puedes usar triunfo: cualquier pica gana a los otros palos.
spades-tip-nil = Para salvar tu nulo, juega tu carta más alta que aún pierda.
spades-tip-cover = Tu equipo tiene un nulo: juega alto para que pueda quedar por debajo.
spades-tip-bags = Tu equipo ya cumplió. Las bazas de más son bolsas, y diez cuestan 100.

spades-shown-seat = { $bid ->
     [0] { $name }: nulo, bazas { $taken }.
    *[other] { $name }: apuesta { $bid }, bazas { $taken }.
    }
spades-shown-side = { $group }: { $facts }.
spades-fact-tricks = bazas { $taken } de { $bid }
spades-fact-bags = { $count ->
     [one] { $count } bolsa
    *[other] { $count } bolsas
    }
spades-fact-term = { $term } ({ $points })
spades-shown-unbroken = Las picas son triunfo y aún no se ha jugado ninguna.
spades-shown-broken = Las picas son triunfo y ya se puede salir con ellas.

spades-who-bids = { $who ->
     [you] Apostaste
    *[other] { $who } apostó
    }
spades-told-bid = { $bid ->
     [0] { spades-who-bids } nulo.
    *[other] { spades-who-bids } { $bid }.
    }
spades-who-takes = { $who ->
     [you] Ganaste
    *[other] { $who } ganó
    }
spades-told-trick = { spades-who-takes } la baza.
spades-outcome = { $group }: { $points } en esta mano.

spades-hint-bid = { $bid ->
     [0] Apuesta nulo.
    *[other] Apuesta { $bid }.
    }
spades-hint-play = Juega { $card }.
spades-why-holds = Es más o menos lo que vale tu mano (picas: { $spades }, otros ases y reyes: { $honours }).
spades-why = { $aim ->
     [nil] Tus cartas tienen opciones de perder todas las bazas.
     [catch_up] La partida puede acabar en esta mano, y una apuesta más prudente te dejaría detrás.
     [duck] No puede ganar, así que tu nulo supera esta baza.
     [hope] Alguien aún puede superarla y salvar tu nulo.
     [cover] Ayuda a que el nulo de tu equipo quede por debajo.
     [attack] Deja ganando la baza al rival que apostó nulo.
     [press] Mantiene baja la baza, y el rival que apostó nulo quizá tenga que ganarla.
     [win] Nadie puede superarla.
     [top] Es la más alta que queda de su palo: solo una pica la supera.
     [try] Te pone delante, aunque queda una carta más alta.
     [exit] Quedan cartas más altas de su palo, y puede hacer caer una.
     [partner] Tu equipo ya va ganando la baza, así que déjala.
     [no_bag] Tu equipo no necesita más bazas, y esta sería una bolsa.
     [wait] Deja ir esta y guarda tu mejor carta para después.
     [lost] Esta baza no puedes ganarla, y esta es la carta que soltar.
    *[forced] No tienes otra opción.
    }

spades-preset-quick = Rápida: { $hands } manos
spades-preset-single-hand = Una sola mano
