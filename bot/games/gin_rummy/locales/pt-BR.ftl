### Gin Rummy in Brazilian Portuguese, model-translated. Terms: meld combinação, set trinca, run
### sequência, deadwood sobra, knock bater, lay off encaixar, undercut contragolpe, discard
### descartar, upcard carta virada.

gin-rummy-blurb = Compre e descarte, forme trincas e sequências, e bata. Para dois.
gin-rummy-rated = Valem as partidas até 100 ou mais.
gin-rummy-score = { $count ->
     [1] { $count } ponto
    *[other] { $count } pontos
    }
gin-rummy-aim = Meta: { gin-rummy-score }
gin-rummy-rules =
    Forme **combinações**: três ou quatro cartas do mesmo valor, ou uma sequência de três ou mais do mesmo naipe. Elas se arrumam sozinhas.
    - As outras cartas são a **sobra**. O ás é baixo e vale 1, as figuras 10 e as demais o seu número.
    - Na sua vez, **compre** do monte ou **pegue** o último descarte. Depois descarte outra carta. Com a primeira carta virada, só dá para pegar ou passar.
    - { $oklahoma ->
         [yes] Toque em **{ gin-rummy-button-knock }** para encerrar a mão se, após o descarte, sua sobra não passar do valor da primeira carta virada.
        *[no] Toque em **{ gin-rummy-button-knock }** para encerrar a mão se, após o descarte, sua sobra for de 10 ou menos.
    }
    - A outra pessoa **encaixa** o que couber nas suas combinações, e você marca a diferença das sobras. Se a dela for igual ou menor, é **contragolpe**: ela marca a diferença e 25.
    - Sem sobra é **gin**: você marca 25 e toda a sobra dela, sem encaixes.
    - Se restarem duas cartas no monte e ninguém bater, ninguém marca.
    Joga-se até alguém ter { gin-rummy-score }.

gin-rummy-option-winning_score = Pontos para vencer
    .help = A pontuação que encerra a partida
gin-rummy-option-oklahoma = Oklahoma
    .help = A primeira carta virada dá o limite para bater

gin-rummy-button-draw = Comprar
gin-rummy-button-take = Pegar { $card }
gin-rummy-button-pass = Passar
gin-rummy-button-knock = Bater
gin-rummy-button-gin = Gin
gin-rummy-button-back = Voltar
gin-rummy-button-leaves = { $card } ({ $deadwood })

gin-rummy-prompt-first = Pegue a carta ou passe.
gin-rummy-prompt-draw = Compre ou pegue a carta.
gin-rummy-prompt-discard = Descarte uma carta.
gin-rummy-prompt-knock = Bata ou descarte.
gin-rummy-prompt-gin = Você tem gin!
gin-rummy-prompt-which = Descarte uma para bater.
gin-rummy-prompt-left = Entre parênteses, a sobra com que você ficaria.

gin-rummy-tip-melds = Junte três do mesmo valor, ou três seguidas do mesmo naipe. O ás é baixo.
gin-rummy-tip-discard = Cartas fora de combinação são sobra e contam contra você. Descarte as altas.
gin-rummy-tip-limit = Baixe a sobra para { $limit } e você poderá bater e encerrar a mão.
gin-rummy-tip-knock = Bater encerra a mão. Você marca se tiver a menor sobra.
gin-rummy-tip-stock = Com duas cartas no monte, a mão acaba se ninguém bater.

gin-rummy-shown-top = Último descarte: { $card }.
gin-rummy-shown-new = Carta nova: { $card }.
gin-rummy-shown-melds = Combinações: { $cards }.
gin-rummy-shown-laid-off = Encaixadas: { $cards }.
gin-rummy-shown-deadwood = Sobra { $deadwood }: { $cards }.
gin-rummy-shown-after = Após o descarte: { $deadwood } no mínimo.
gin-rummy-shown-limit = Limite para bater: { $limit }.
gin-rummy-shown-stock = Cartas no monte: { $cards }.
gin-rummy-shown-seat = { Who }: { gin-rummy-score }.
gin-rummy-set = { ranks } ({ $suits })

gin-rummy-told-turned = A primeira carta virada é { $card }.
gin-rummy-told = { Who } { $deeds }.
gin-rummy-deed-drew = comprou
gin-rummy-deed-took = pegou { $card }
gin-rummy-deed-discarded = descartou { $card }
gin-rummy-deed-passed = passou

gin-rummy-outcome-knock = { Who } bateu e marcou { gin-rummy-score }: sobra { $high } − { $low }.
gin-rummy-outcome-gin = Gin! { Who } marcou { gin-rummy-score }: bônus 25 + sobra { $high }.
gin-rummy-outcome-undercut = Contragolpe! { Who } marcou { gin-rummy-score }: bônus 25 + sobra { $high } − { $low }.
gin-rummy-outcome-no-score = O monte acabou e ninguém marcou.
gin-rummy-ending-hand = { Who }: { $hand }

gin-rummy-hint-draw = Compre do monte.
gin-rummy-hint-take = Pegue o descarte.
gin-rummy-hint-pass = Passe.
gin-rummy-hint-discard = Descarte { $card }.
gin-rummy-hint-knock = Bata descartando { $card }.

gin-rummy-why-must-draw = Ninguém quis a carta virada.
gin-rummy-why-melds = Ela entra numa combinação.
gin-rummy-why-little-help = A carta virada ajuda pouco a sua mão.
gin-rummy-why-leaves = Assim você pode deixar a sobra em { $deadwood }.
gin-rummy-why-gin = Faça gin: vale 25 a mais e não leva contragolpe.
gin-rummy-why-waits = Dá para bater, mas buscar o gin ou um contragolpe promete mais.
gin-rummy-why-highest = Nenhuma carta da sua sobra vale mais.
gin-rummy-why-keeps = Você guarda { $card }, que tem mais jeitos de combinar.
gin-rummy-why-safer = Você guarda { $card }, que tem mais chance de servir à outra pessoa.
gin-rummy-why-ahead = A outra pessoa deve ter uma sobra maior que a sua.

gin-rummy-preset-quick = Rápida: até { $winning_score }
gin-rummy-preset-single-hand = Uma mão só
