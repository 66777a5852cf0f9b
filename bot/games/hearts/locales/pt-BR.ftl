### Hearts. Terms: to pass = passar, to break hearts = quebrar copas, to shoot the moon =
### acertar a lua.

hearts-blurb = Fuja das copas e da dama de espadas. Vence quem fizer menos pontos.
hearts-rated = Valem as partidas até 100 ou mais.
hearts-score = { $count ->
     [1] { $count } ponto
    *[other] { $count } pontos
    }
hearts-aim = Menos pontos quando alguém chegar a { $count }
hearts-aim-single = Menos pontos em uma mão

hearts-rules-points = Leve o mínimo de pontos. Cada carta de **copas** vale 1 ponto, e a **dama de espadas**, 13.
hearts-rules-passing = - Primeiro, todo mundo **passa três cartas**: para a esquerda na primeira mão, depois para a direita, depois para a frente. A cada quarta mão, ninguém passa.
hearts-rules-play =
    - O dois de paus abre, e cada pessoa põe uma carta. Isso é uma **vaza**.
    - Siga o **naipe puxado** sempre que puder. A carta mais alta dele leva a vaza e puxa a próxima. O ás é a mais alta.
    - Copas e a dama de espadas não valem na primeira vaza, e só se puxa copas depois que uma for jogada, o que **quebra copas**. A exceção é não ter outra coisa.
    - Leve todas as copas e a dama para **acertar a lua**: você faz 0, e cada rival, 26.
hearts-rules-queen-breaks = - A dama de espadas também quebra copas.
hearts-rules-jack = - O **valete de ouros** vale -10 para quem o levar, com lua ou sem.
hearts-rules-winning = Quando uma mão deixa alguém com { $count } ou mais, **vence quem tem menos pontos**.
hearts-rules-single = Depois de uma mão, **vence quem tem menos pontos**.

hearts-option-losing_score = Limite de pontos
    .help = Encerra a partida; vence quem tem menos
hearts-option-jack_bonus = Bônus do valete
    .help = O valete de ouros vale -10
hearts-option-queen_breaks = Dama quebra copas
    .help = Depois da dama, vale puxar copas
hearts-option-no_passing = Sem passar
    .help = Jogue com as cartas que recebeu

hearts-preset-quick = Rápida: até { $losing_score }
hearts-preset-single-hand = Uma mão só

hearts-button-pass = { $way ->
     [left] Passar à esquerda
     [right] Passar à direita
    *[across] Passar à frente
    }
hearts-prompt-pass = { $count ->
     [1] Escolha { $count } carta e passe.
    *[other] Escolha { $count } cartas e passe.
    }
hearts-prompt-open = Para começar, puxe { $card }.
hearts-prompt-unbroken = Puxe, mas não copas.
hearts-prompt-first-trick = Sem paus. Copas e a dama de espadas não valem na primeira vaza.

hearts-tip-pass = Cartas altas levam vazas que você não quer: passe-as. Guarde as espadas baixas.
hearts-tip-points = Ponto é ruim: cada carta de copas que você leva vale 1, e a dama de espadas, 13.
hearts-tip-duck = A carta mais alta do naipe puxado leva a vaza. Jogue abaixo dela.
hearts-tip-discard = Outro naipe nunca ganha: livre-se da dama de espadas ou de uma copas alta.
hearts-tip-queen = A dama de espadas está nesta vaza. Quem levar faz 13 pontos.
hearts-tip-jack = Tente levar o valete de ouros: ele tira 10 dos seus pontos.
hearts-tip-moon = Quem leva todas as copas e a dama faz 0, e cada rival, 26.

hearts-shown-way = { $way ->
     [left] Todo mundo passa três cartas para a esquerda.
     [right] Todo mundo passa três cartas para a direita.
    *[across] Todo mundo passa três cartas para a frente.
    }
hearts-shown-receiver = As suas vão para { whom }.
hearts-shown-received = De { $name }: { $cards }.
hearts-shown-gave = Você passou: { $cards }.
hearts-shown-broken = Copas já quebrou.
hearts-shown-unbroken = Copas ainda não quebrou.
hearts-shown-seat = { $name }: { hearts-score }.
hearts-shown-seat-taken = { $name }: { hearts-score }, e { $points } nesta mão.
hearts-shown-values = Cada carta de copas vale 1 ponto, e a dama de espadas, 13.
hearts-shown-values-jack = { hearts-shown-values } O valete de ouros vale -10.
hearts-shown-gain = { $name }: { hearts-score } nesta mão.
hearts-shown-taken = Levou: { $cards }.
hearts-count = { $count ->
     [1] { $count } carta de copas
    *[other] { $count } cartas de copas
    }

hearts-told-passed = { $count ->
     [1] { Who } passou { $count } carta.
    *[other] { Who } passou { $count } cartas.
    }
hearts-told-trick = { $count ->
     [0] { Who } levou a vaza.
    *[other] { Who } levou a vaza: { hearts-score }.
    }
hearts-told-moon = { Who } acertou a lua! Cada rival leva 26 pontos.
hearts-outcome = { Who } levou a dama de espadas.

hearts-hint-pass = Passe { $card }.
hearts-hint-play = Jogue { $card }.
hearts-why = { $why ->
     [unguarded] Com tão poucas espadas baixas, ela pode custar 13 pontos.
     [high] Uma carta tão alta leva vazas que você não quer.
     [shortens] Quanto antes o naipe acabar, antes você descarta pontos.
     [weak] Esta mão pode acertar a lua, e não precisa dela.
     [only] É a única que você pode jogar.
     [settled] Não restam pontos, então tanto faz.
     [shoots] Ninguém mais levou copas nem a dama: tente acertar a lua.
     [stops] Alguém tem todos os pontos até agora, e isto pode impedir a lua.
     [jack] Ela pode render o valete de ouros, que vale -10.
     [unloads] Ela não leva a vaza, então os pontos vão para outra pessoa.
     [ducks] Ela não leva a vaza, então você não pega nada.
     [free] Esta vaza não tem pontos: pode levar sem medo.
     [drives] Uma espada baixa ajuda a forçar a dama a sair.
     [low] A maioria das que restam do naipe é mais alta: ela deve perder.
    *[risks] Ela pode levar a vaza, mas parece a mais barata no fim.
    }
