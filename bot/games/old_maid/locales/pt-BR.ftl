old-maid-blurb = Tire uma carta, baixe seus pares e não fique com a Solteirona. É como o jogo do Mico.
old-maid-score = { $count ->
     [1] { $count } Solteirona
    *[other] { $count } Solteironas
    }
old-maid-aim = { $count ->
     [1] Não fique com ela
    *[other] Até alguém ter { old-maid-score }
    }
old-maid-rules =
    Toda carta tem par, menos a **Solteirona**. Não fique com ela!
    - Seus pares baixam sozinhos, no início e conforme você os forma.
    - Na sua vez, **tire uma carta** da mão que oferecem a você, virada para baixo. Só você e quem a tinha veem qual é.
    - Depois, sua mão é embaralhada e oferecida à próxima pessoa.
    - Ficou sem cartas? Você está **a salvo**.
    { $count ->
     [1] Quem fica com a Solteirona perde, e o resto da mesa vence.
    *[other] Jogam-se novas mãos até alguém ficar com ela { $count } vezes. Vence quem tiver menos Solteironas.
    }

old-maid-option-maids_to_end = Limite de Solteironas
    .help = A partida acaba quando alguém chega a esse número
old-maid-option-deck = Baralho
    .help = As figuras das cartas
    .animals = animais
    .transportation = transportes
    .household = casa
    .music = música

old-maid-button-take = Tirar carta { $position }
old-maid-prompt-take = { $whom ->
     [you] Tire uma das suas cartas.
    *[other] Tire uma carta de { $whom }.
    }
old-maid-prompt-last = { $whom ->
     [you] Tire sua última carta.
    *[other] Tire a última de { $whom }.
    }

old-maid-tip-take = As cartas estão viradas para baixo, então tanto faz. Os pares baixam sozinhos.
old-maid-tip-maid = A Solteirona não tem par. Torça para a próxima pessoa tirá-la de você!
old-maid-tip-safe = Quem fica sem cartas está a salvo. Quem sobra fica com a Solteirona.

old-maid-card-count = { $cards ->
     [1] { $cards } carta
    *[other] { $cards } cartas
    }
old-maid-shown-offer = { Who } oferece { old-maid-card-count }, sem mostrar.
old-maid-shown-hand = Sua mão: { $cards }.
old-maid-shown-seat = { Who }: { $facts }.
old-maid-fact-holds = { $cards ->
     [0] a salvo
    *[other] { old-maid-card-count }
    }
old-maid-fact-paired = pares: { $pairs }
old-maid-fact-pair = { $count ->
     [1] { $picture }
    *[other] { $picture } duas vezes
    }

old-maid-card-spelled = “{ $picture }”
old-maid-card-maid = a Solteirona { $symbol }
old-maid-told-dealt = Os pares que vieram na mão já baixaram.
old-maid-told-took = { Who } tirou { $card } de { whom }.
old-maid-told-took-unseen = { Who } tirou uma carta de { whom }.
old-maid-told-paired = { $who ->
     [you] Você tirou { $card } de { whom }. Deu par!
    *[other] { $who } tirou { $card } de { whom } e fez par.
    }
old-maid-told-paired-unseen = { Who } tirou uma carta de { whom } e fez par de { $card }.
old-maid-told-safe = { Who } está a salvo!
old-maid-told-all-safe = { $group } estão a salvo!
old-maid-outcome = { Who } ficou com a Solteirona!

old-maid-preset-single-hand = Uma mão só
