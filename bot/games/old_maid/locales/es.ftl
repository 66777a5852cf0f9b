old-maid-blurb = Roba una carta, baja tus parejas y no te quedes con la Solterona.
old-maid-score = { $count ->
     [one] { $count } Solterona
    *[other] { $count } Solteronas
    }
old-maid-aim = { $count ->
     [1] No te quedes con ella
    *[other] Hasta que alguien tenga { old-maid-score }
    }
old-maid-rules =
    Todas las cartas tienen pareja, menos la **Solterona**. ¡No te quedes con ella!
    - Tus parejas se bajan solas, en el reparto y cada vez que formas una.
    - En tu turno, **roba una carta** de la mano que te ofrecen boca abajo. Solo la ven tú y quien la tenía.
    - Luego tu mano se baraja y se ofrece a quien sigue.
    - Si te quedas sin cartas, estás **a salvo**.
    { $count ->
     [1] Quien se queda con la Solterona pierde, y el resto gana.
    *[other] Se reparten manos hasta que alguien se quede con ella { $count } veces. Gana quien tenga menos Solteronas.
    }

old-maid-option-maids_to_end = Límite de Solteronas
    .help = La partida acaba cuando alguien junta tantas
old-maid-option-deck = Baraja
    .help = Los dibujos de las cartas
    .animals = animales
    .transportation = transportes
    .household = hogar
    .music = música

old-maid-button-take = Robar carta { $position }
old-maid-prompt-take = { $whom ->
     [you] Roba una de tus cartas.
    *[other] Roba una carta a { $whom }.
    }
old-maid-prompt-last = { $whom ->
     [you] Roba tu última carta.
    *[other] Roba la última a { $whom }.
    }

old-maid-tip-take = Las cartas están boca abajo, así que da igual cuál. Las parejas se bajan solas.
old-maid-tip-maid = La Solterona no tiene pareja. ¡Ojalá te la robe quien sigue!
old-maid-tip-safe = Quien se queda sin cartas está a salvo. La última persona tiene la Solterona.

old-maid-card-count = { $cards ->
     [one] { $cards } carta
    *[other] { $cards } cartas
    }
old-maid-shown-offer = { $who ->
     [you] Ofreces
    *[other] { $who } ofrece
    } { old-maid-card-count }, boca abajo.
old-maid-shown-hand = Tu mano: { $cards }.
old-maid-shown-seat = { Who }: { $facts }.
old-maid-fact-holds = { $cards ->
     [0] a salvo
    *[other] { old-maid-card-count }
    }
old-maid-fact-paired = parejas: { $pairs }
old-maid-fact-pair = { $count ->
     [1] { $picture }
    *[other] { $picture } dos veces
    }

old-maid-card-spelled = «{ $picture }»
old-maid-card-maid = la Solterona { $symbol }
old-maid-told-dealt = Ya se bajaron las parejas del reparto.
old-maid-took = { $who ->
     [you] Le robaste { $card } a { whom }
    *[other] { $whom ->
         [you] { $who } te robó { $card }
        *[other] { $who } le robó { $card } a { $whom }
        }
    }
old-maid-took-unseen = { $who ->
     [you] Le robaste una carta a { whom }
    *[other] { $whom ->
         [you] { $who } te robó una carta
        *[other] { $who } le robó una carta a { $whom }
        }
    }
old-maid-told-took = { old-maid-took }.
old-maid-told-took-unseen = { old-maid-took-unseen }.
old-maid-told-paired = { $who ->
     [you] { old-maid-took }. ¡Pareja!
    *[other] { old-maid-took } y formó pareja.
    }
old-maid-told-paired-unseen = { old-maid-took-unseen } y { $who ->
     [you] emparejaste
    *[other] emparejó
    } { $card }.
old-maid-told-safe = { $who ->
     [you] ¡Estás a salvo!
    *[other] ¡{ $who } está a salvo!
    }
old-maid-told-all-safe = ¡{ $group } están a salvo!
old-maid-outcome = { $who ->
     [you] ¡Te quedaste con la Solterona!
    *[other] ¡{ $who } se quedó con la Solterona!
    }

old-maid-preset-single-hand = Una sola mano
