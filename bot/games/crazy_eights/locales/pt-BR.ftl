crazy-eights-blurb = Siga o naipe ou o valor e acabe com suas cartas primeiro. O oito é curinga.
crazy-eights-rated = Valem as partidas até 500 ou mais.
crazy-eights-score = { $count ->
     [1] { $count } ponto
    *[other] { $count } pontos
    }
crazy-eights-card-count = { $cards ->
     [1] { $cards } carta
    *[other] { $cards } cartas
    }
crazy-eights-aim = Meta: { crazy-eights-score }

crazy-eights-rules-play =
    Livre-se das suas cartas antes de todo mundo.
    - Na sua vez, jogue uma carta do mesmo **naipe** ou **valor** da última.
    - O **oito** vai em cima de qualquer carta, e você pede o próximo naipe.
    - { $one ->
     [yes] Não pode ou não quer jogar? Compre uma carta, e depois jogue ou passe.
    *[no] Não pode jogar? Compre até poder. Também vale comprar por opção.
    }
crazy-eights-rules-stock = - Quando o monte acaba, você deve jogar se puder, e passar se não puder.
crazy-eights-rules-reshuffle = - Quando o monte acaba, as cartas jogadas são embaralhadas e viram um novo.
crazy-eights-rules-twos = - Depois de um **dois**, a próxima pessoa compra duas cartas.
crazy-eights-rules-jacks = - Depois de um **valete**, a próxima pessoa perde a vez.
crazy-eights-rules-kings = - O **rei** inverte o sentido do jogo.
crazy-eights-rules-stack = - Depois de um **dois**, a próxima pessoa responde com outro dois e passa o total adiante, ou compra tudo e depois joga a sua vez.
crazy-eights-rules-sevens = - Depois de um **sete**, você troca de mão com quem quiser.
crazy-eights-rules-last = - Com duas cartas, aperte **{ crazy-eights-button-last }** antes de jogar. Se esquecer, você compra duas.
crazy-eights-rules-scoring = - Quem bate marca as cartas que sobram nas outras mãos: oito vale 50; rei, dama ou valete, 10; ás, 1; as outras, o próprio número.
crazy-eights-rules-blocked = - Se ninguém puder jogar, a mão mais baixa marca a diferença para cada uma das outras.
crazy-eights-rules-end = Jogam-se novas mãos até alguém ter { crazy-eights-score }.

crazy-eights-option-winning_score = Pontos para vencer
    .help = A pontuação que encerra a partida
crazy-eights-option-twos_draw = Dois faz comprar
    .help = Após um dois, a próxima pessoa compra duas
crazy-eights-option-jacks_skip = Valete pula
    .help = Após um valete, a próxima pessoa perde a vez
crazy-eights-option-kings_reverse = Rei inverte
    .help = O rei inverte o sentido do jogo
crazy-eights-option-draw_one = Comprar só uma
    .help = Compre só uma por vez, e depois jogue ou passe
crazy-eights-option-twos_stack = Dois acumula
    .help = Responda a um dois com outro, ou compre tudo
crazy-eights-option-sevens_swap = Sete troca
    .help = Depois de um sete, troque de mão com alguém
crazy-eights-option-last_card = Última carta
    .help = Avise da última carta, ou compre duas
crazy-eights-option-reshuffle = Reembaralhar
    .help = As cartas jogadas viram outro monte. Sempre com 7 ou 8

crazy-eights-button-draw = Comprar
crazy-eights-button-draw-until-playable = Comprar até servir
crazy-eights-button-pass = Passar
crazy-eights-button-last = Última carta!
crazy-eights-button-draw-stack = Comprar { $cards }
crazy-eights-button-swap = { crazy-eights-card-count }: { $name }
crazy-eights-button-no-card = Nenhuma serve
crazy-eights-button-call = { $suit } ({ $count })
crazy-eights-button-call-spelled = { $suit } (você tem { $count })

crazy-eights-prompt-call = Peça o próximo naipe.
crazy-eights-prompt-play = Jogue uma carta.
crazy-eights-prompt-draw = Nenhuma serve: compre.
crazy-eights-prompt-pass = Nenhuma serve: passe.
crazy-eights-prompt-drew = { $fits ->
     [yes] Veio { $card }. Serve!
    *[no] Veio { $card }. Não serve.
    }
crazy-eights-prompt-last = Avise e depois jogue.
crazy-eights-prompt-said-last = Avisou! Agora jogue.
crazy-eights-prompt-stack = { $fits ->
     [yes] Jogue um dois ou compre { $cards }.
    *[no] Sem dois: compre { $cards }.
    }
crazy-eights-prompt-swap = Com quem você troca?
crazy-eights-prompt-wild = Seu oito é curinga.
crazy-eights-prompt-only-two = Só um dois passa a compra adiante.
crazy-eights-prompt-giving = Você entrega { crazy-eights-card-count }.
crazy-eights-prompt-wanted = Você precisa de { $wanted }.

crazy-eights-tip-match = Siga o naipe ou o valor da carta de cima. O oito vai em qualquer uma.
crazy-eights-tip-draw = { $one ->
     [yes] Você pode comprar uma carta por vez. Depois, joga ou passa.
    *[no] Comprar não encerra sua vez: ela continua até você jogar uma carta.
    }
crazy-eights-tip-call = Depois de um oito, você escolhe o naipe. Peça um que você tenha.
crazy-eights-tip-called = Depois de um oito, vale o naipe pedido, e não o do oito.
crazy-eights-tip-twos = Depois de um dois, a próxima pessoa compra duas cartas.
crazy-eights-tip-jacks = Depois de um valete, a próxima pessoa perde a vez.
crazy-eights-tip-kings = O rei inverte o sentido do jogo.
crazy-eights-tip-stack = Os dois se acumulam. Responda com um dois, ou compre tudo e depois jogue a sua vez.
crazy-eights-tip-sevens = Quem joga um sete troca de mão com alguém. Mire em quem tem poucas cartas.
crazy-eights-tip-last = Com duas cartas, aperte **{ crazy-eights-button-last }** antes de jogar, ou você compra duas.
crazy-eights-tip-reshuffle = Quando o monte acaba, as cartas jogadas são embaralhadas e viram um novo.
crazy-eights-tip-scoring = Quem bate marca as cartas que sobram nas outras mãos. Um oito vale 50!

crazy-eights-shown-pile = Na pilha: { $card }.
crazy-eights-shown-called = Na pilha: { $card }. O naipe pedido é { $suit }.
crazy-eights-shown-hand = Sua mão: { $cards }.
crazy-eights-shown-under = Embaixo: { $cards }.
crazy-eights-shown-stack = Os dois acumulados somam { crazy-eights-card-count }.
crazy-eights-shown-next = { $who ->
     [you] Depois é você.
    *[other] Depois é { $who }.
    }
crazy-eights-shown-nearly-out = { $whom } só tem { crazy-eights-card-count }.
crazy-eights-shown-stock = { $reversed ->
     [yes] O monte tem { crazy-eights-card-count }. O sentido está invertido.
    *[no] O monte tem { crazy-eights-card-count }.
    }
crazy-eights-shown-seat = { $cards ->
     [1] { Who }: última carta, { crazy-eights-score }.
    *[other] { Who }: { crazy-eights-card-count }, { crazy-eights-score }.
    }

crazy-eights-told-started = A primeira carta é { $card }.
crazy-eights-told-reversed = O jogo mudou de sentido.
crazy-eights-told-stacked = Agora são { crazy-eights-card-count } para comprar.
crazy-eights-told-reshuffled = As cartas jogadas viraram um novo monte.
crazy-eights-told = { Who } { $deeds }.
crazy-eights-deed-played = jogou { $card }
crazy-eights-deed-called = pediu { $suit }
crazy-eights-deed-drew = { $penalty ->
     [yes] teve que comprar { $cards }
    *[no] comprou { $cards }
    }
crazy-eights-deed-drew-counted = { $penalty ->
     [yes] teve que comprar { crazy-eights-card-count }
    *[no] comprou { crazy-eights-card-count }
    }
crazy-eights-deed-passed = passou
crazy-eights-deed-skipped = perdeu a vez
crazy-eights-deed-said-last = avisou da última carta
crazy-eights-deed-forgot = esqueceu de avisar
crazy-eights-deed-swapped = trocou de mão com { whom } ({ $cards } por { $count })

crazy-eights-outcome = { Who } bateu com { $card } e marcou { crazy-eights-score }.
crazy-eights-outcome-blocked = Ninguém podia jogar. { $seats ->
     [1] { $group } tinha a mão mais baixa e marcou
    *[other] { $group } tinham a mão mais baixa e marcaram
    } { crazy-eights-score }.
crazy-eights-outcome-no-score = Ninguém podia jogar, e ninguém marcou pontos.
crazy-eights-ending-held = { Who } ficou com { $cards }.
crazy-eights-ending-worth = { $cards } ({ crazy-eights-score })

crazy-eights-hint-play = Jogue { $card }.
crazy-eights-hint-call = Peça { $suit }.
crazy-eights-hint-draw = Compre.
crazy-eights-hint-pass = Passe.
crazy-eights-hint-swap = Troque com { whom }.
crazy-eights-hint-last = Avise da última carta.
crazy-eights-why-nothing-fits = Nada na sua mão serve.
crazy-eights-why-goes-out = É sua última carta!
crazy-eights-why-only-fit = Nenhuma outra serve.
crazy-eights-why-saves-eight = Assim você guarda o oito para a hora do aperto.
crazy-eights-why-best-odds = É por pouco, mas é a melhor aposta.
crazy-eights-why-sheds-card = Você tem uma carta que serve, e cada carta a mais é outra para descartar.
crazy-eights-why-more-suits = Com as cartas que sobram, você acompanha mais naipes.
crazy-eights-why-plays-out = Considerando como as cartas ocultas podem estar, na média rende bem mais pontos.
crazy-eights-why-hits-next = Isso segura { whom }, que tem { crazy-eights-card-count }.
crazy-eights-why-next-lacks = { Who } joga em seguida, e da última vez não tinha { $suit }.
crazy-eights-why-sheds = Vale { crazy-eights-score }, e { whom } só tem { crazy-eights-card-count }.
crazy-eights-why-keeps = Você ainda fica com { crazy-eights-card-count } de { $suit } para seguir.
crazy-eights-why-scarce = { $count ->
     [0] Vai faltar { $suit } para o resto da mesa: você já viu todas.
    *[other] Vai faltar { $suit } para o resto da mesa: só há { $count } por aparecer.
    }
crazy-eights-why-calls-last = Se jogar sem avisar, você compra duas cartas.
crazy-eights-why-takes-stack = Você não tem um dois, então precisa comprar { crazy-eights-card-count }.
crazy-eights-why-passes-stack = Isso passa a compra para { whom }: { crazy-eights-card-count }.
crazy-eights-why-takes-hand = Você recebe só { crazy-eights-card-count } de { whom }. Ninguém mais tem menos.
crazy-eights-why-keeps-hand = Um sete trocaria a sua mão por uma maior.

crazy-eights-preset-party = Festa
    .help = Uma mão com todas as regras
crazy-eights-preset-quick = Rápida: até { $winning_score }
crazy-eights-preset-single-hand = { crazy-eights-drawn-single-hand }
crazy-eights-preset-house-rules = Regras caseiras clássicas
