### Spades, model-translated. Terms: bid = aposta, nil = nulo, bag = saco, trumps = trunfo.

spades-blurb = Em dupla, aposte quantas vazas vai levar. Espadas é trunfo.
spades-rated = Valem as partidas até 500 ou mais, salvo com limite de menos de 8 mãos.
spades-score = { $count ->
     [1] { $count } ponto
    *[other] { $count } pontos
    }
spades-aim = Meta: { spades-score }
spades-aim-hands = { $count ->
     [1] { $count } mão
    *[other] { $count } mãos
    }

spades-rules-play =
    Você faz **dupla** com quem está à sua frente. Cada pessoa recebe 13 cartas e **aposta** quantas vazas vai levar.
    - Alguém puxa uma carta e o resto joga uma cada. Isso é uma **vaza**. Siga o naipe se puder. Se não, vale qualquer uma.
    - **Espadas é trunfo**: ganha a maior de espadas ou, se não houver, a maior do naipe puxado. O ás é a maior. Quem ganha puxa.
    - Você só pode puxar espadas depois que alguma tiver saído, a não ser que não tenha outra coisa.
    - Se a dupla fizer a soma das suas apostas, ganha 10 por vaza apostada. Se não fizer, perde o mesmo tanto.
spades-rules-bags = - Cada vaza a mais é um **saco** e vale 1 ponto. Os sacos se acumulam, e cada dez custam 100.
spades-rules-no-bags = - Cada vaza a mais vale 1 ponto.
spades-rules-nil = - **Nulo** é apostar em não levar vaza nenhuma. Dá 100, ou tira 100 se você levar alguma. Essas são vazas a mais e não ajudam a aposta da dupla.
spades-rules-winning = A partida acaba quando, depois de uma mão, uma dupla chega a { spades-score } ou a -200. Vence a maior pontuação.
spades-rules-hands = Ela acaba no máximo depois da mão { $number }.

spades-option-winning_score = Pontos para vencer
    .help = A pontuação que encerra a partida
spades-option-hands = Mãos
    .help = Encerra a partida depois de tantas mãos
spades-option-no_bags = Sacos sem multa
    .help = Dez vazas a mais não custam 100
spades-option-no_nil = Sem nulo
    .help = A aposta mínima é 1

spades-button-bid = { $bid ->
     [0] Apostar nulo
    *[other] Apostar { $bid }
    }
spades-button-nil = Nulo…
spades-button-higher = { $bid } ou mais…
spades-button-back = Voltar
spades-prompt-bid = Quantas vazas você aposta?
spades-prompt-nil =
    Apostar em zero vazas?
    O nulo dá 100. Se você levar alguma vaza, tira 100.
spades-prompt-lead = Puxe, mas não espadas.

spades-tip-bid = Conte ases, reis e espadas altas. As apostas da dupla se somam.
spades-tip-play = Ganha a maior carta do naipe puxado, a não ser que alguém jogue espadas.
spades-tip-trump = Agora você pode cortar: qualquer carta de espadas ganha dos outros naipes.
spades-tip-nil = Para manter o nulo, jogue a sua maior carta que ainda perde.
spades-tip-cover = Sua dupla apostou nulo: jogue alto para ela poder ficar por baixo.
spades-tip-bags = Vocês já cumpriram a aposta. Vazas a mais são sacos, e dez custam 100.

spades-shown-seat = { $bid ->
     [0] { $name }: nulo, levou { $taken }.
    *[other] { $name }: apostou { $bid }, levou { $taken }.
    }
spades-shown-side = { $group }: { $facts }.
spades-fact-tricks = vazas { $taken } de { $bid }
spades-fact-bags = { $count ->
     [1] { $count } saco
    *[other] { $count } sacos
    }
spades-fact-term = { $term } ({ $points })
spades-shown-unbroken = Espadas é trunfo e ainda não saiu.
spades-shown-broken = Espadas é trunfo e já pode ser puxado.

spades-told-bid = { $bid ->
     [0] { Who } apostou nulo.
    *[other] { Who } apostou { $bid }.
    }
spades-told-trick = { Who } levou a vaza.
spades-outcome = { $group }: { $points } nesta mão.

spades-hint-bid = { $bid ->
     [0] Aposte nulo.
    *[other] Aposte { $bid }.
    }
spades-hint-play = Jogue { $card }.
spades-why-holds = É mais ou menos o que a sua mão vale (espadas: { $spades }, outros ases e reis: { $honours }).
spades-why = { $aim ->
     [nil] Suas cartas têm chance de perder todas as vazas.
     [catch_up] A partida pode acabar nesta mão, e uma aposta mais segura deixaria vocês atrás.
     [duck] Ela não pode ganhar, então o seu nulo passa por esta vaza.
     [hope] Alguém ainda pode cobrir e salvar o seu nulo.
     [cover] Ela ajuda o nulo da sua dupla a ficar por baixo.
     [attack] Ela deixa a vaza com quem apostou nulo contra você.
     [press] Ela mantém a vaza baixa, e quem apostou nulo contra você pode ter que levá-la.
     [win] Ninguém ganha dela.
     [top] É a maior que resta do naipe: só espadas ganha dela.
     [try] Ela põe você na frente, mas ainda resta uma carta maior.
     [exit] Ainda restam cartas maiores do naipe, e ela pode tirar uma.
     [partner] Sua dupla está levando a vaza, então deixe com ela.
     [no_bag] Vocês não precisam de mais vazas, e esta seria um saco.
     [wait] Deixe esta passar e guarde a carta melhor para depois.
     [lost] Esta não dá para ganhar, e esta é a carta para soltar.
    *[forced] Você não tem outra opção.
    }

spades-preset-quick = Rápida: { $hands } mãos
spades-preset-single-hand = Uma mão só
