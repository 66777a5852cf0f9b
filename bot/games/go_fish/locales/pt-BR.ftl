go-fish-blurb = Peça as cartas que faltam, lembre quem tem o quê e junte mais famílias.
go-fish-rated = Valem as partidas com três ou mais que duram uma mão inteira.
go-fish-score = { $count ->
     [1] { $count } família
    *[other] { $count } famílias
    }

go-fish-aim = { $count ->
     [0] Vence quem fizer mais famílias
    *[other] Meta: { go-fish-score }
    }
go-fish-rules =
    Junte **famílias**: { $pairs ->
     [yes] duas
    *[no] quatro
    } cartas do mesmo valor. Elas baixam sozinhas.
    - Na sua vez, escolha alguém e **peça** um valor que você tenha.
    - Se a pessoa tiver, você leva todas e joga de novo.
    - Se não, **vá pescar**: você compra uma carta e a vez passa. Se vier justo o valor que pediu, você joga de novo.
    - De mão vazia, você compra uma carta, ou fica de fora se o monte acabou.
    Macete: quem pede um valor tem esse valor. Guarde isso!
    { $count ->
     [0] Quando todas as famílias estão feitas, vence quem tem mais.
    *[other] Jogam-se novas mãos até alguém ter { go-fish-score }.
    }

go-fish-option-match_pairs = Formar pares
    .help = Uma família tem duas cartas, não quatro
go-fish-option-books_to_win = Famílias para vencer
    .help = Quantas é preciso juntar; sem definir, uma mão só

go-fish-button-back = Voltar
go-fish-button-ask = Pedir a { whom }
go-fish-button-rank = { $count ->
     [1] { ranks }
    *[other] { ranks } ({ $count })
    }

go-fish-prompt-whom = { $again ->
     [yes] De novo! Pedir a quem?
    *[no] Vai pedir a quem?
    }
go-fish-prompt-rank = Escolha o valor a pedir.
go-fish-prompt-steps = Primeiro escolha alguém.
go-fish-prompt-of = Pedindo a **{ $whom }**.

go-fish-tip-ask = Peça um valor que você tenha. Se a pessoa tiver, você leva todas e joga de novo.
go-fish-tip-fish = Se errar, você compra. Sua vez acaba, a menos que venha o valor pedido.
go-fish-tip-book = { $pairs ->
     [yes] Duas
    *[no] Quatro
    } cartas do mesmo valor formam uma família, que baixa sozinha. Vence quem junta mais.
go-fish-tip-empty = De mão vazia, você compra uma carta, enquanto houver monte.
go-fish-tip-remember = Quem pede um valor tem esse valor. Lembre o que cada pessoa pede!

go-fish-card-count = { $cards ->
     [1] { $cards } carta
    *[other] { $cards } cartas
    }
go-fish-shown-hand = Sua mão: { $cards }.
# "Pediu dois" would be a number of cards, so a rank is named as "cartas de dois".
go-fish-cards-of = { $rank ->
     [jack] valetes
     [queen] damas
     [king] reis
     [ace] ases
    *[other] cartas de { rank }
    }
go-fish-shown-held = { $count ->
     [1] { a-rank }
    *[other] { $count } { go-fish-cards-of }
    }
go-fish-shown-rank = { rank } de { $suits }
go-fish-shown-stock = O monte tem { go-fish-card-count }.
go-fish-shown-seat = { Who }: { go-fish-card-count }, { go-fish-score }.
go-fish-shown-seat-with-books = { Who }: { go-fish-card-count }, { go-fish-score } ({ $books }).

go-fish-told = { $ending ->
     [go-fish] { Who } { $deeds }. Vá pescar!
     [lucky] { Who } { $deeds }. Que sorte!
     [book] { Who } { $deeds }!
    *[plain] { Who } { $deeds }.
    }
go-fish-deed-asked = pediu { go-fish-cards-of } a { whom }
go-fish-deed-got = { $count ->
     [1] levou { a-rank } de { whom }
    *[other] levou { $count } { go-fish-cards-of } de { whom }
    }
go-fish-deed-fished = pescou { $card }
go-fish-deed-drew = comprou { $card } por estar de mão vazia
go-fish-deed-drew-unseen = comprou uma carta por estar de mão vazia
go-fish-deed-booked = { $count ->
     [1] fechou a família de { $books }
    *[other] fechou as famílias de { $books }
    }
go-fish-deed-passed = não teve a quem pedir

go-fish-outcome-dealt = As famílias que vieram na mão decidiram tudo, antes de alguém pedir.
go-fish-ending-books = { $who ->
     [you] Você fechou família de { $books }.
    *[other] { $who } fechou família de { $books }.
    }

go-fish-hint = Peça { go-fish-cards-of } a { whom }.
go-fish-why-known = { $book ->
     [yes] Essa pessoa tem pelo menos { $count }, e isso fecha uma família!
    *[no] Essa pessoa tem pelo menos { $count }.
    }
go-fish-why-chance = { $percent ->
     [0] Você tem { $count }, e a chance é pequena.
    *[other] Você tem { $count }, e a chance é de uns { $percent }%.
    }

go-fish-preset-quick = Rápida: { $books_to_win } famílias
go-fish-preset-single-hand = Uma mão só
go-fish-caution = Esta partida { $is_usual ->
     [yes] costuma acabar
    *[no] às vezes acaba
    } ao dar as cartas, antes de alguém jogar. Aumente **{ go-fish-option-books_to_win }** em **{ button-setup }**.
