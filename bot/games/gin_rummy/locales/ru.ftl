### Gin Rummy in Russian, model-translated. Terms: meld комбинация, set сет, run ряд, deadwood
### остаток, knock стучать, lay off подложить, undercut подрезка, discard сбросить, upcard
### открытая карта.

gin-rummy-blurb = Бери и сбрасывай, собирай сеты и ряды, а потом стучи. На двоих.
gin-rummy-rated = На рейтинг идут игры до 100 и больше.
gin-rummy-score =
    { $count ->
        [one] { $count } очко
        [few] { $count } очка
       *[many] { $count } очков
    }
gin-rummy-aim =
    Игра до { $count ->
        [one] { $count } очка
        [few] { $count } очков
       *[many] { $count } очков
    }
gin-rummy-rules =
    Собирай **комбинации**: три или четыре карты одного достоинства либо ряд от трёх карт одной масти. Они сортируются сами.
    - Прочие карты — это **остаток**. Туз младший и стоит 1, картинки по 10, остальные по номиналу.
    - В свой ход **тяни** из колоды или **бери** верхнюю карту сброса. Затем сбрось другую. Первую открытую карту можно только взять или спасовать.
    - { $oklahoma ->
         [yes] Нажми **{ gin-rummy-button-knock }**, чтобы закончить раздачу, если после сброса остаток не больше стоимости первой открытой карты.
        *[no] Нажми **{ gin-rummy-button-knock }**, чтобы закончить раздачу, если после сброса остаток не больше 10.
    }
    - Соперник **подкладывает** подходящие карты к твоим комбинациям, и ты получаешь разницу остатков. Если его остаток не больше, это **подрезка**: он получает разницу и 25.
    - Без остатка — это **джин**: ты получаешь 25 и весь чужой остаток, а подкладывать нельзя.
    - Если в колоде две карты и никто не стучит, очков нет ни у кого.
    Игра идёт, пока кто-то не наберёт { gin-rummy-score }.

gin-rummy-option-winning_score = Очки для победы
    .help = До скольких очков идёт игра
gin-rummy-option-oklahoma = Оклахома
    .help = Первая открытая карта задаёт предел для стука

gin-rummy-button-draw = Из колоды
gin-rummy-button-take = Взять { $card }
gin-rummy-button-pass = Пас
gin-rummy-button-knock = Стук
gin-rummy-button-gin = Джин
gin-rummy-button-back = Назад
gin-rummy-button-leaves = { $card } ({ $deadwood })

gin-rummy-prompt-first = Бери карту или пасуй.
gin-rummy-prompt-draw = Тяни или бери из сброса.
gin-rummy-prompt-discard = Сбрось карту.
gin-rummy-prompt-knock = Стучи или сбрасывай.
gin-rummy-prompt-gin = У тебя джин!
gin-rummy-prompt-which = Сбрось карту для стука.
gin-rummy-prompt-left = В скобках — остаток, который у тебя будет.

gin-rummy-tip-melds = Собирай три карты одного достоинства или три подряд одной масти. Туз младший.
gin-rummy-tip-discard = Карты вне комбинаций — это остаток, и он против тебя. Сбрасывай крупные.
gin-rummy-tip-limit = Снизь остаток до { $limit }, и можно стучать, чтобы закончить раздачу.
gin-rummy-tip-knock = Стук заканчивает раздачу. Очки твои, если твой остаток меньше.
gin-rummy-tip-stock = Когда в колоде две карты, раздача заканчивается, если никто не стучит.

gin-rummy-shown-top = Сверху в сбросе видно { $card }.
gin-rummy-shown-new = Ты получаешь { $card }.
gin-rummy-shown-melds = Комбинации: { $cards }.
gin-rummy-shown-laid-off = Подложено: { $cards }.
gin-rummy-shown-deadwood = Остаток { $deadwood }: { $cards }.
gin-rummy-shown-after = После сброса: в лучшем случае { $deadwood }.
gin-rummy-shown-limit = Предел для стука: { $limit }.
gin-rummy-shown-stock = Карт в колоде: { $cards }.
gin-rummy-shown-seat = { Who }: { gin-rummy-score }.
gin-rummy-set = { ranks } ({ $suits })

gin-rummy-told-turned = Первой открывают { $card }.
gin-rummy-told = { Who } { $deeds }.
gin-rummy-deed-drew = { $who ->
     [you] тянешь
    *[other] тянет
    } карту
gin-rummy-deed-took = { $who ->
     [you] берёшь
    *[other] берёт
    } { $card }
gin-rummy-deed-discarded = { $who ->
     [you] сбрасываешь
    *[other] сбрасывает
    } { $card }
gin-rummy-deed-passed = { $who ->
     [you] пасуешь
    *[other] пасует
    }

gin-rummy-outcome-knock = { $who ->
     [you] Ты стучишь и получаешь
    *[other] { $who } стучит и получает
    } { gin-rummy-score }: остаток { $high } − { $low }.
gin-rummy-outcome-gin = Джин! { $who ->
     [you] Ты получаешь
    *[other] { $who } получает
    } { gin-rummy-score }: бонус 25 + остаток { $high }.
gin-rummy-outcome-undercut = Подрезка! { $who ->
     [you] Ты получаешь
    *[other] { $who } получает
    } { gin-rummy-score }: бонус 25 + остаток { $high } − { $low }.
gin-rummy-outcome-no-score = Колода кончилась, и очков нет ни у кого.
gin-rummy-ending-hand = { Who }: { $hand }

gin-rummy-hint-draw = Тяни из колоды.
gin-rummy-hint-take = Возьми открытую карту.
gin-rummy-hint-pass = Пасуй.
gin-rummy-hint-discard = Сбрось { $card }.
gin-rummy-hint-knock = Стучи и сбрось { $card }.

gin-rummy-why-must-draw = Открытую карту никто не взял.
gin-rummy-why-melds = Она входит в комбинацию.
gin-rummy-why-little-help = Открытая карта мало что тебе даёт.
gin-rummy-why-leaves = Так можно довести остаток до { $deadwood }.
gin-rummy-why-gin = Объявляй джин: это ещё 25, и подрезать его нельзя.
gin-rummy-why-waits = Можно стучать, но игра на джин или подрезку обещает больше.
gin-rummy-why-highest = В твоём остатке нет карты дороже.
gin-rummy-why-keeps = Карта { $card } остаётся: у неё больше шансов войти в комбинацию.
gin-rummy-why-safer = Карта { $card } остаётся: она скорее пригодится сопернику.
gin-rummy-why-ahead = У соперника остаток, скорее всего, больше твоего.

gin-rummy-preset-quick = Быстрая игра до { $winning_score }
gin-rummy-preset-single-hand = Одна раздача
