go-fish-blurb = Pide las cartas que te faltan, recuerda quién tiene qué y junta más familias.
go-fish-rated = Cuentan las partidas de tres o más que duran una mano entera.
go-fish-score = { $count ->
     [one] { $count } familia
    *[other] { $count } familias
    }

go-fish-aim = { $count ->
     [0] Gana quien junte más familias
    *[other] Meta: { go-fish-score }
    }
go-fish-rules =
    Junta **familias**: { $pairs ->
     [yes] dos
    *[no] cuatro
    } cartas del mismo valor. Se bajan solas.
    - En tu turno, elige a alguien y **pídele** un valor que tú tengas.
    - Si tiene cartas de ese valor, te las da todas y repites.
    - Si no, **a pescar**: robas una carta y pasa el turno. Si robas justo lo que pediste, repites.
    - Si te quedas sin cartas, robas una; si ya no hay mazo, esperas.
    Consejo: quien pide un valor, lo tiene. ¡Recuérdalo!
    { $count ->
     [0] Cuando se completen todas las familias, gana quien tenga más.
    *[other] Se reparten manos hasta que alguien tenga { go-fish-score }.
    }

go-fish-option-match_pairs = Por parejas
    .help = Una familia son dos cartas, no cuatro
go-fish-option-books_to_win = Familias para ganar
    .help = Cuántas hay que juntar; sin definir, una sola mano

go-fish-button-back = Volver
go-fish-button-ask = Pedir a { whom }
go-fish-button-rank = { $count ->
     [1] { ranks }
    *[other] { ranks } ({ $count })
    }

go-fish-prompt-whom = { $again ->
     [yes] ¡Repites! ¿A quién pides?
    *[no] ¿A quién le pides?
    }
go-fish-prompt-rank = Elige qué valor pedir.
go-fish-prompt-steps = Primero elige a quién.
go-fish-prompt-of = Le pides a **{ $whom }**.

go-fish-tip-ask = Pide un valor que tú tengas. Si tiene cartas de ese valor, te las da todas y repites.
go-fish-tip-fish = Si fallas, robas. Tu turno termina, salvo que robes el valor que pediste.
go-fish-tip-book = { $pairs ->
     [yes] Dos
    *[no] Cuatro
    } cartas del mismo valor forman una familia, que se baja sola. Se gana con familias.
go-fish-tip-empty = Si te quedas sin cartas, robas una, mientras quede mazo.
go-fish-tip-remember = Quien pide un valor, lo tiene. ¡Recuerda qué pide cada quien!

go-fish-card-count = { $cards ->
     [one] { $cards } carta
    *[other] { $cards } cartas
    }
go-fish-shown-hand = Tu mano: { $cards }.
go-fish-shown-held = { $count ->
     [one] { a-rank }
    *[other] { $count } { ranks }
    }
go-fish-shown-rank = { rank } de { $suits }
go-fish-shown-stock = El mazo tiene { go-fish-card-count }.
go-fish-shown-seat = { Who }: { go-fish-card-count }, { go-fish-score }.
go-fish-shown-seat-with-books = { Who }: { go-fish-card-count }, { go-fish-score } ({ $books }).

go-fish-told = { $ending ->
     [go-fish] { Who } { $deeds }. ¡A pescar!
     [lucky] { Who } { $deeds }. ¡Qué suerte!
     [book] ¡{ Who } { $deeds }!
    *[plain] { Who } { $deeds }.
    }
go-fish-deed-asked = { $who ->
     [you] pediste { ranks } a { whom }
    *[other] { $whom ->
         [you] te pidió { ranks }
        *[other] pidió { ranks } a { $whom }
        }
    }
go-fish-some = { $count ->
     [one] { a-rank }
    *[other] { $count } { ranks }
    }
go-fish-deed-got = { $who ->
     [you] recibiste { go-fish-some } de { whom }
    *[other] { $whom ->
         [you] te quitó { go-fish-some }
        *[other] recibió { go-fish-some } de { $whom }
        }
    }
go-fish-deed-fished = { $who ->
     [you] pescaste { $card }
    *[other] pescó { $card }
    }
go-fish-deed-drew = { $who ->
     [you] robaste
    *[other] robó
    } { $card } por no tener cartas
go-fish-deed-drew-unseen = { $who ->
     [you] robaste
    *[other] robó
    } una carta por no tener ninguna
go-fish-deed-booked = { $who ->
     [you] completaste
    *[other] completó
    } { $count ->
     [1] la familia de { $books }
    *[other] las familias de { $books }
    }
go-fish-deed-passed = { $who ->
     [you] no tuviste a quién pedir
    *[other] no tuvo a quién pedir
    }

go-fish-outcome-dealt = Las familias del reparto lo decidieron todo, antes de que nadie pidiera.
go-fish-ending-books = { $who ->
     [you] Tus familias: { $books }.
    *[other] Familias de { $who }: { $books }.
    }

go-fish-hint = Pide { ranks } a { whom }.
go-fish-why-known = { $book ->
     [yes] Seguro que tiene al menos { $count }, ¡y con eso completas la familia!
    *[no] Seguro que tiene al menos { $count }.
    }
go-fish-why-chance = { $percent ->
     [0] Tienes { $count }, y es poco probable.
    *[other] Tienes { $count }, y la probabilidad ronda el { $percent } %.
    }

go-fish-preset-quick = Rápida: { $books_to_win } familias
go-fish-preset-single-hand = Una sola mano
go-fish-caution = Esta partida { $is_usual ->
     [yes] suele acabar
    *[no] a veces acaba
    } en el reparto, antes de que nadie juegue. Sube **{ go-fish-option-books_to_win }** en **{ button-setup }**.
