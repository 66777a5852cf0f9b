crazy-eights-blurb = Ходи в масть или по достоинству и сбрось карты раньше всех. Восьмёрка идёт на всё.
crazy-eights-rated = На рейтинг идут игры до 500 и больше.
crazy-eights-score =
    { $count ->
        [one] { $count } очко
        [few] { $count } очка
       *[many] { $count } очков
    }
crazy-eights-card-count =
    { $cards ->
        [one] { $cards } карта
        [few] { $cards } карты
       *[many] { $cards } карт
    }
crazy-eights-cards-accusative =
    { $cards ->
        [one] { $cards } карту
        [few] { $cards } карты
       *[many] { $cards } карт
    }
crazy-eights-aim =
    Игра до { $count ->
        [one] { $count } очка
        [few] { $count } очков
       *[many] { $count } очков
    }
crazy-eights-rules-play =
    Избавься от карт раньше всех.
    - В свой ход клади карту той же **масти** или того же **достоинства**, что и верхняя.
    - **Восьмёрка** кладётся на любую карту, и ты заказываешь масть.
    - { $one ->
        [yes] Нечем ходить или не хочешь? Возьми одну карту, затем ходи или пасуй.
       *[no] Нечем ходить? Бери карты, пока не найдётся нужная. Брать можно и по желанию.
    }
crazy-eights-rules-stock = - Когда колода кончится, ходи, если есть чем, а если нет — пасуй.
crazy-eights-rules-reshuffle = - Когда колода кончится, сыгранные карты тасуются в новую.
crazy-eights-rules-twos = - После **двойки** следующий игрок берёт две карты.
crazy-eights-rules-jacks = - После **валета** следующий игрок пропускает ход.
crazy-eights-rules-kings = - **Король** меняет направление игры.
crazy-eights-rules-stack = - После **двойки** следующий игрок отвечает двойкой и передаёт сумму дальше или берёт всё и делает свой ход.
crazy-eights-rules-sevens = - После **семёрки** ты меняешься картами с любым игроком.
crazy-eights-rules-last = - Когда осталось две карты, перед ходом нажми **{ crazy-eights-button-last }** Забудешь — возьмёшь две.
crazy-eights-rules-scoring = - Кто сбросит все карты, получает очки за карты остальных: восьмёрка — 50, король, дама и валет — 10, туз — 1, прочие — по номиналу.
crazy-eights-rules-blocked = - Если ходить не может никто, игрок с наименьшей суммой получает разницу с каждым из остальных.
crazy-eights-rules-end = Раздачи идут, пока кто-нибудь не наберёт { crazy-eights-score }.
crazy-eights-option-winning_score = Очки для победы
    .help = До скольких очков идёт игра
crazy-eights-option-twos_draw = Двойка: +2
    .help = После двойки следующий игрок берёт две карты
crazy-eights-option-jacks_skip = Валет: пропуск
    .help = После валета следующий игрок пропускает ход
crazy-eights-option-kings_reverse = Король: разворот
    .help = Король меняет направление игры
crazy-eights-option-draw_one = Брать по одной
    .help = Одна карта из колоды, затем ход или пас
crazy-eights-option-twos_stack = Двойки копятся
    .help = Ответь на двойку двойкой или возьми всё
crazy-eights-option-sevens_swap = Семёрка: обмен
    .help = После семёрки поменяйся картами с любым игроком
crazy-eights-option-last_card = Последняя карта
    .help = Объяви последнюю карту или возьми две
crazy-eights-option-reshuffle = Перетасовка
    .help = Сыгранные карты идут в новую колоду. На 7–8 мест — всегда
crazy-eights-button-draw = Взять
crazy-eights-button-draw-until-playable = Брать до подходящей
crazy-eights-button-pass = Пас
crazy-eights-button-last = Последняя карта!
crazy-eights-button-draw-stack = Взять { $cards }
crazy-eights-button-swap = { crazy-eights-card-count }: { $name }
crazy-eights-button-no-card = Нечем ходить
crazy-eights-button-call = { $suit } ({ $count })
crazy-eights-button-call-spelled = { $suit } (у тебя { $count })
crazy-eights-prompt-call = Закажи масть.
crazy-eights-prompt-play = Положи карту.
crazy-eights-prompt-draw = Нечем ходить, бери карту.
crazy-eights-prompt-pass = Нечем ходить, пасуй.
crazy-eights-prompt-drew =
    Берёшь { $card }. { $fits ->
        [yes] Подходит!
       *[no] Не подходит.
    }
crazy-eights-prompt-last = Объяви последнюю и ходи.
crazy-eights-prompt-said-last = Объявлено! Теперь ходи.
crazy-eights-prompt-stack = { $fits ->
     [yes] Ходи двойкой или бери { $cards }.
    *[no] Двойки нет, бери { $cards }.
    }
crazy-eights-prompt-swap = С кем меняешься?
crazy-eights-prompt-wild = Восьмёрка идёт на всё.
crazy-eights-prompt-only-two = Передать штраф можно только двойкой.
crazy-eights-prompt-giving = Ты отдаёшь { crazy-eights-cards-accusative }.
crazy-eights-prompt-wanted = Можно класть { $wanted }.
crazy-eights-tip-match = Клади карту той же масти или достоинства, что и верхняя. Восьмёрка идёт на всё.
crazy-eights-tip-draw =
    { $one ->
        [yes] За ход можно взять одну карту. Затем ходи или пасуй.
       *[no] Добор не заканчивает ход: он длится, пока не положишь карту.
    }
crazy-eights-tip-call = После восьмёрки масть выбираешь ты. Закажи ту, что у тебя есть.
crazy-eights-tip-called = После восьмёрки важна заказанная масть, а не масть самой восьмёрки.
crazy-eights-tip-twos = После двойки следующий игрок берёт две карты.
crazy-eights-tip-jacks = После валета следующий игрок пропускает ход.
crazy-eights-tip-kings = Король меняет направление игры.
crazy-eights-tip-stack = Двойки складываются. Ответь двойкой или возьми всё и сделай свой ход.
crazy-eights-tip-sevens = Кто кладёт семёрку, меняется с кем-нибудь картами. Выбирай того, у кого их мало.
crazy-eights-tip-last = Когда осталось две карты, перед ходом нажми **{ crazy-eights-button-last }** Иначе возьмёшь две.
crazy-eights-tip-reshuffle = Когда колода кончится, сыгранные карты тасуются в новую.
crazy-eights-tip-scoring = Кто первым сбросит карты, получит очки за карты остальных. Восьмёрка — это 50!
crazy-eights-shown-pile = Следующая карта ляжет на { $card }.
crazy-eights-shown-called = Следующая карта ляжет на { $card }. Заказаны { $suit }.
crazy-eights-shown-hand = Твои карты: { $cards }.
crazy-eights-shown-under = Ниже лежат: { $cards }.
crazy-eights-shown-stack = Штраф за двойки: { crazy-eights-card-count }.
crazy-eights-shown-next = { $who ->
     [you] Потом твой ход.
    *[other] Потом ходит { $who }.
    }
crazy-eights-shown-nearly-out = У { whom } всего { crazy-eights-card-count }.
crazy-eights-shown-stock =
    В колоде { $reversed ->
        [yes] { crazy-eights-card-count }. Игра идёт в обратную сторону.
       *[no] { crazy-eights-card-count }.
    }
crazy-eights-shown-seat =
    { Who }: { $cards ->
        [1] последняя карта
       *[other] { crazy-eights-card-count }
    }, { crazy-eights-score }.
crazy-eights-told-started = Для начала открываем { $card }.
crazy-eights-told-reversed = Направление игры меняется.
crazy-eights-told-stacked = Теперь брать { crazy-eights-cards-accusative }.
crazy-eights-told-reshuffled = Сыгранные карты перетасованы в новую колоду.
crazy-eights-told = { Who } { $deeds }.
crazy-eights-draws =
    { $penalty ->
        [yes]
            { $who ->
                [you] получаешь
               *[other] получает
            } в нагрузку
       *[no]
            { $who ->
                [you] берёшь
               *[other] берёт
            }
    }
crazy-eights-deed-played =
    { $who ->
        [you] кладёшь
       *[other] кладёт
    } { $card }
crazy-eights-deed-called =
    { $who ->
        [you] заказываешь
       *[other] заказывает
    } { $suit }
crazy-eights-deed-drew = { crazy-eights-draws } { $cards }
crazy-eights-deed-drew-counted = { crazy-eights-draws } { crazy-eights-cards-accusative }
crazy-eights-deed-passed =
    { $who ->
        [you] пасуешь
       *[other] пасует
    }
crazy-eights-deed-skipped =
    { $who ->
        [you] пропускаешь
       *[other] пропускает
    } ход
crazy-eights-deed-said-last = { $who ->
     [you] объявляешь
    *[other] объявляет
    } последнюю карту
crazy-eights-deed-forgot = { $who ->
     [you] забываешь
    *[other] забывает
    } объявить последнюю карту
crazy-eights-deed-swapped = { $who ->
     [you] меняешься
    *[other] меняется
    } картами с { $whom ->
     [you] тобой
    *[other] игроком { $whom }
    } ({ $cards } на { $count })
crazy-eights-outcome =
    { $who ->
        [you] Ты кладёшь { $card }, выходишь и получаешь
       *[other] { $who } кладёт { $card }, выходит и получает
    } { crazy-eights-score }.
crazy-eights-outcome-blocked = Ходов ни у кого нет. { $group }: наименьшая сумма на руках и { crazy-eights-score } за это.
crazy-eights-outcome-no-score = Ходов ни у кого нет, и очков никто не получает.
crazy-eights-ending-held =
    Остаток у { $who ->
        [you] тебя
       *[other] игрока { $who }
    }: { $cards }.
crazy-eights-ending-worth = { $cards } ({ crazy-eights-score })
crazy-eights-hint-play = Положи { $card }.
crazy-eights-hint-call = Закажи { $suit }.
crazy-eights-hint-draw = Возьми карту.
crazy-eights-hint-pass = Пасуй.
crazy-eights-hint-swap = Возьми карты у { whom }.
crazy-eights-hint-last = Объяви последнюю карту.
crazy-eights-why-nothing-fits = Ни одна твоя карта не подходит.
crazy-eights-why-goes-out = Это твоя последняя карта!
crazy-eights-why-only-fit = Больше ничего не подходит.
crazy-eights-why-saves-eight = Так восьмёрка останется на чёрный день.
crazy-eights-why-best-odds = Разница невелика, но так шансы выше.
crazy-eights-why-sheds-card = Подходящая карта есть, а от каждой лишней тоже придётся избавляться.
crazy-eights-why-more-suits = Оставшимися картами можно ответить на большее число мастей.
crazy-eights-why-plays-out = При разных раскладах закрытых карт это в среднем даёт заметно больше очков.
crazy-eights-why-hits-next = Это задержит { whom }: на руках всего { crazy-eights-card-count }.
crazy-eights-why-next-lacks =
    Дальше { $who ->
        [you] ходишь ты, а в прошлый раз у тебя
       *[other] ходит { $who }, а в прошлый раз у этого игрока
    } не нашлось такой масти ({ $suit }).
crazy-eights-why-sheds = Она стоит { crazy-eights-score }, а у { whom } всего { crazy-eights-card-count }.
crazy-eights-why-keeps = На потом у тебя будут { $suit }: ещё { crazy-eights-card-count }.
crazy-eights-why-scarce =
    Остальным будет трудно найти { $suit }: { $count ->
        [0] все уже известны.
       *[other] неизвестных всего { $count }.
    }
crazy-eights-why-calls-last = Если пойти без объявления, возьмёшь две карты.
crazy-eights-why-takes-stack = Двойки нет, придётся взять { crazy-eights-cards-accusative }.
crazy-eights-why-passes-stack = Штраф перейдёт на { whom }: { crazy-eights-card-count }.
crazy-eights-why-takes-hand = Ты получишь от { whom } всего { crazy-eights-cards-accusative }. Меньше нет ни у кого из соперников.
crazy-eights-why-keeps-hand = После семёрки ты получишь больше карт, чем отдашь.
crazy-eights-preset-party = Вечеринка
    .help = Одна раздача со всеми правилами
crazy-eights-preset-quick = Быстрая игра до { $winning_score }
crazy-eights-preset-single-hand = { crazy-eights-drawn-single-hand }
crazy-eights-preset-house-rules = Классические доп. правила
