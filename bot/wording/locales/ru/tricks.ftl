tricks-prompt-lead = Заходи с любой карты.
tricks-prompt-follow = Ходи в масть: { $suit }.
tricks-prompt-any = Нет масти ({ $suit }): клади любую.
tricks-shown-led = Масть захода: { $suit }.
tricks-shown-last = Прошлая взятка: { $plays } { $won }
tricks-shown-not-led = Захода ещё не было.
tricks-shown-hand = Твои карты: { $cards }.
tricks-shown-partner =
    В паре с тобой { $whom ->
        [you] играешь ты
       *[other] играет { $whom }
    }.
tricks-told = { $deeds }.
tricks-deed-first =
    { $who ->
        [you] Ты кладёшь
       *[other] { $who } кладёт
    } { $card }
tricks-deed-next =
    { $who ->
        [you] ты
       *[other] { $who }
    } — { $card }
