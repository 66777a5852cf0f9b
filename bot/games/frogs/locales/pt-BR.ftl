frogs-blurb = Ganhe vazas e, com cada uma, um sapo escondido. O dez e o cinco são os que mais valem.
frogs-rated = Valem as partidas até 100 ou mais, sem duplas.
frogs-score = { $count ->
     [1] { $count } ponto
    *[other] { $count } pontos
    }
frogs-aim = Meta: { frogs-score }

frogs-value-list = Pontos: { $values }.
frogs-value = { rank } = { $count }
frogs-value-spade-jack = valete de espadas = { $count }

frogs-rules-play =
    Ganhe as cartas que valem pontos. O dois de paus e o de ouros saem do baralho. Cada pessoa recebe dez cartas, e outras dez ficam viradas para baixo na lagoa: os **sapos**.
    - Alguém puxa qualquer carta, e cada pessoa joga mais uma. Isso é uma **vaza**.
    - Você deve seguir o **naipe puxado**, se tiver. Se não, jogue qualquer carta.
    - Ganha a **carta mais alta do naipe puxado**. O ás é a maior; outro naipe nunca ganha.
    - Quem ganha marca essas quatro cartas e o sapo de cima, e puxa a próxima vaza.
    - { $values } As outras cartas não valem nada.
frogs-rules-teams = - Quem senta à sua frente é sua **dupla**, e vocês somam os pontos.
frogs-rules-winning =
    Macete: o dez é o que mais vale, mas perde fácil, então escolha bem a hora dele.
    Depois da décima vaza, as cartas são dadas de novo e o placar continua. Vence quem chegar primeiro a { frogs-score }, mesmo no meio de uma mão.

frogs-option-winning_score = Pontos para vencer
    .help = A pontuação que encerra a partida
frogs-option-teams = Duplas
    .help = Quem senta frente a frente soma os pontos
frogs-option-spade_jack_penalty = Valete de espadas tira pontos
    .help = O valete de espadas vale -10

frogs-button-worth = { $card } ({ frogs-score })

frogs-tip-lead = Todo mundo deve seguir o naipe da sua carta, e ganha a mais alta dele.
frogs-tip-follow = Siga o naipe puxado sempre que puder. Ganha a carta mais alta dele.
frogs-tip-discard = Outro naipe nunca ganha, e os pontos dele vão para quem levar a vaza.
frogs-tip-points = Quem leva a vaza marca as cartas dela e um sapo escondido. Dez e cinco valem mais.
frogs-tip-partner = Você soma pontos com quem está à sua frente, então encha as vazas da sua dupla.
frogs-tip-spade-jack = O valete de espadas tira 10 pontos de quem o leva.

frogs-shown-partners = { $group }, em dupla: { frogs-score }.
frogs-shown-side = { $group }: { frogs-score }.
frogs-shown-pond = { $count ->
     [1] A lagoa tem { $count } sapo, para a última vaza.
    *[other] A lagoa tem { $count } sapos, um para cada vaza que falta.
    }

frogs-told-catch = { Who } levou a vaza e o sapo, { $card }: { frogs-score }.
frogs-outcome = { Who } levou a última vaza e o sapo, { $card }: { frogs-score }.

frogs-hint = Jogue { $card }.
frogs-why-only-card = É a única que você pode jogar.
frogs-why-takes = { $count ->
     [0] Ninguém ganha dessa carta, então o sapo é seu.
    *[other] Ninguém ganha dessa carta: você leva { frogs-score } até aqui, mais o sapo.
    }
frogs-why-tries = { $count ->
     [1] Pode ganhar: ainda não saiu { $count } carta mais alta do naipe.
    *[other] Pode ganhar: ainda não saíram { $count } cartas mais altas do naipe.
    }
frogs-why-partner = { $count ->
     [0] Sua dupla, { whom }, está ganhando a vaza, então deixe assim.
    *[other] Sua dupla, { whom }, está ganhando a vaza, então some { frogs-score }.
    }
frogs-why-partner-pays = Sua dupla, { whom }, está ganhando a vaza, então isso custa { frogs-score } a vocês. Guardar a carta parece ainda pior.

frogs-why-let-go = Deixe esta passar: { whom } está na frente.
frogs-why-cannot-win = Esta não dá para ganhar: { whom } está na frente.
frogs-why-gives = { $count ->
     [0] Esta carta não entrega nada.
    *[other] Esta carta entrega { frogs-score }.
    }
frogs-why-gives-but-keeps = { $count ->
     [0] Esta carta não entrega nada, e você guarda { $card } para depois.
    *[other] Esta carta entrega { frogs-score }, mas você guarda { $card } para depois.
    }
frogs-why-costs = Esta carta tira { frogs-score } de quem ganhar.
frogs-why-costs-but-keeps = Esta carta tira { frogs-score } de quem ganhar, e você guarda { $card } para depois.

frogs-preset-teams = { frogs-option-teams }
frogs-preset-quick = Rápida: até { $winning_score }
