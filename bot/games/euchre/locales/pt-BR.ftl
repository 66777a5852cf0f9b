### Euchre. Model-translated.
### Terms: trunfo, vira, pedir, atacantes, defensores, valete direito e esquerdo, jogar solo, ficar de fora.

euchre-blurb = Peça o trunfo e leve três das cinco vazas com sua dupla.
euchre-rated = Partidas até 10 ou mais valem Elo.
euchre-score = { $count ->
     [1] { $count } ponto
    *[other] { $count } pontos
    }
euchre-tricks = { $tricks ->
     [1] { $tricks } vaza
    *[other] { $tricks } vazas
    }
euchre-aim = Meta: { euchre-score }
euchre-preset-quick = Rápida: até { $winning_score }
euchre-preset-single-hand = Uma mão só

euchre-rules-bidding =
    Quem está à sua frente é sua **dupla**. As cartas vão do nove ao ás. Cada um recebe cinco, e mais uma é aberta: a **vira**.
    - Na sua vez, passe ou **peça** o naipe dela como **trunfo**. Se alguém pede, quem deu as cartas pega a vira e descarta outra em segredo.
    - Se todos passam, cada um pode pedir outro naipe.
euchre-rules-redeal = - Se todos passam de novo, o próximo dá as cartas.
euchre-rules-stuck = - Quem deu as cartas não pode passar pela segunda vez.
euchre-rules-play =
    - O valete de trunfo é o maior: o **valete direito**. Depois vem o outro valete da mesma cor, o **valete esquerdo**, que é trunfo e deixa de ser do seu naipe. Seguem ás, rei, dama, dez e nove.
    - Cada um joga uma carta na **vaza** e deve seguir o naipe se puder. Vence o maior trunfo ou, sem trunfo, a maior carta do naipe puxado. Quem vence puxa a próxima.
    - Quem pediu, os **atacantes**, marca 1 por três ou quatro vazas e 2 pelas cinco. Com menos é **euchre**, e os defensores marcam 2.
    - No **solo**, sua dupla fica de fora. As cinco vazas valem então 4.
    Vence a primeira dupla a fazer { euchre-score }.

euchre-option-winning_score = Pontos para vencer
    .help = A pontuação que encerra a partida
euchre-option-stick_the_dealer = Pedido obrigatório
    .help = Quem dá as cartas deve pedir se todos passam duas vezes

euchre-button-call = Pedir: { $what }
euchre-button-alone = Solo: { $what }
euchre-gets-you = você pega { $card }
euchre-gets-partner = sua dupla { $name } pega { $card }
euchre-gets-opponent = rival { $name } pega { $card }
euchre-gets-nobody = ninguém pega { $card }
euchre-button-pass = Passar
euchre-button-go-alone = Jogar solo…
euchre-button-back = Voltar
euchre-button-trump = { $card } (trunfo)
euchre-bower = { $card } (valete esquerdo, trunfo)

euchre-prompt-call = Pedir { $suit }?
euchre-prompt-name = Peça um naipe ou passe.
euchre-prompt-stuck = Você deve pedir um naipe.
euchre-prompt-discard = Descarte uma em segredo.
euchre-prompt-alone =
    Jogar sem sua dupla?
    { $name } ficaria de fora. As cinco vazas valem então 4, não 2.
euchre-bower-led = O valete esquerdo, { $card }, conta como { $suit }: puxaram trunfo.
euchre-bower-follows = Seu valete esquerdo, { $card }, conta como { $suit }, então segue o naipe.
euchre-bower-stays = Seu valete esquerdo, { $card }, conta como { $suit }, então não segue { $led }.
euchre-aside-out = Você fica de fora nesta mão: sua dupla, { $name }, joga solo.
euchre-aside-decided =
    A mão se joga sozinha.
    Nenhuma escolha muda mais o placar.

euchre-tip-call = Peça se sua dupla pode levar três vazas. Os melhores trunfos são os dois valetes daquela cor.
euchre-tip-name = Agora qualquer outro naipe pode ser trunfo, e ninguém pega a vira.
euchre-tip-discard = Guarde trunfos e ases. Sem cartas de um naipe, você pode cortá-lo.
euchre-tip-lead = Os outros devem seguir seu naipe. Só uma carta maior ou um trunfo vence a sua.
euchre-tip-follow = Siga o naipe puxado se puder. As vazas da sua dupla também são suas.
euchre-tip-void = Qualquer trunfo vence os outros naipes. Guarde o seu se sua dupla está ganhando.

euchre-shown-trumps = Trunfo: { $suit }. Pediu: { Who }.
euchre-shown-out = Solo: { $who ->
     [you] você
    *[other] { $who }
    } fica de fora.
euchre-shown-upcard = Deu as cartas: { Who }. Vira: { $card }.
euchre-shown-taken = Deu as cartas: { Who }. Pegou: { $card }.
euchre-shown-left = Deu as cartas: { Who }. Vira recusada: { $card }.
euchre-shown-side = { $group }: { euchre-score }.
euchre-shown-tricks = { $group }: { euchre-tricks }.

euchre-told-passed = { Who } passou.
euchre-told-turned-down = A vira, { $card }, foi recusada.
euchre-told-called = { Who } pediu { $suit }.
euchre-told-alone = { Who } pediu { $suit }, solo.
euchre-told-took-up = { Who } pegou { $card }.
euchre-told-discard = { Who } descartou.
euchre-told-own-discard = Você descartou { $card }.
euchre-told-trick = { Who } levou a vaza.
euchre-outcome-passed = Todos passaram, e ninguém marca.
euchre-outcome-made = Os atacantes levaram { euchre-tricks }: { euchre-score }.
euchre-outcome-euchred = Euchre! Os atacantes levaram { euchre-tricks }, e os defensores marcam { euchre-score }.

euchre-hint-pass = Passe.
euchre-hint-call = Peça { $suit }.
euchre-hint-alone = Jogue solo em { $suit }.
euchre-hint-discard = Descarte { $card }.
euchre-hint-play = Jogue { $card }.
euchre-why-holds = Parece o melhor com o que você teria. Trunfos: { $trumps }. Valetes entre eles: { $bowers }. Outros ases: { $aces }.
euchre-why-assists = Além disso, sua dupla fica com a vira.
euchre-why = { $why ->
     [pass-looks-better] Com estas cartas, pedir deve render menos.
     [feeds-dealer] Pedir daria um trunfo a um rival, e suas cartas não compensam isso.
     [empties-suit] Você fica sem esse naipe e pode cortá-lo.
     [least-useful] É a carta que deve fazer menos falta.
     [only-card] É a única que você pode jogar.
     [unbeatable] Nenhum rival pode vencê-la.
     [top-of-suit] Só um trunfo pode vencê-la.
     [helps-maker] Sua dupla pediu, então puxar trunfo tira os dos rivais.
     [draws-trumps] Puxar trunfo faz os outros gastarem os deles.
     [goes-ahead] É a maior até agora, mas ainda pode perder.
     [partner-ahead] Sua dupla está ganhando a vaza, então deixe com ela.
     [cannot-win] Você não pode levar esta vaza, e esta carta faz menos falta.
     [saves-better] Deixe esta vaza ir e guarde a carta melhor.
    *[looks-best] Pode não vencer, mas parece a melhor saída para as próximas vazas.
    }
