go-fish-title = Pesca
go-fish-drawn-goal = Junta más familias
go-fish-drawn-first-to = { $count ->
     [one] Meta: { $count } familia
    *[other] Meta: { $count } familias
    }
go-fish-drawn-books = { $count ->
     [one] { $count } familia
    *[other] { $count } familias
    }
go-fish-drawn-ranks = { $rank ->
     [two] doses
     [three] treses
     [four] cuatros
     [five] cincos
     [six] seises
     [seven] sietes
     [eight] ochos
     [nine] nueves
     [ten] dieces
     [jack] jotas
     [queen] reinas
     [king] reyes
    *[ace] ases
    }
go-fish-drawn-ask = ¿Tienes { go-fish-drawn-ranks }?
go-fish-drawn-answer = { $count ->
     [0] ¡A pescar!
    *[other] ¡Sí, { $count }!
    }
go-fish-drawn-lucky = ¡Buena pesca!
go-fish-drawn-all-made = Familias completas
go-fish-drawn-asked = Pidió { go-fish-drawn-ranks } a { $name }
go-fish-drawn-asked-briefly = { $name }, ¿{ $card }?
go-fish-drawn-asked-you = Te pidió { go-fish-drawn-ranks }
go-fish-drawn-took-yours = Te quitó { $cards }
go-fish-drawn-took-yours-counted = Te quitó { $count }
go-fish-drawn-got = Ganó { $cards }
go-fish-drawn-got-from = Ganó { $cards } de { $name }
go-fish-drawn-cards = { $count ->
     [one] { $count } carta
    *[other] { $count } cartas
    }
