war-title = Пьяница
war-drawn-goal = Забери все 52 карты
war-drawn-tie = Равные карты — спор
war-drawn-cards =
    { $count ->
        [one] { $count } карта
        [few] { $count } карты
       *[many] { $count } карт
    }
war-drawn-battle = Бой { $number }
war-drawn-war =
    { $depth ->
        [1] Спор!
        [2] Двойной спор!
        [3] Тройной спор!
       *[other] Спор × { $depth }!
    }
war-drawn-flipped =
    { $down ->
        [0] Ход { $card }
       *[other] { $down } втёмную и { $card }
    }
war-drawn-took =
    +{ $count ->
        [one] { $count } карта
        [few] { $count } карты
       *[many] { $count } карт
    }
war-drawn-chart =
    Стопки за { $count ->
        [one] { $count } бой
        [few] { $count } боя
       *[many] { $count } боёв
    }
war-drawn-lost = { $count ->
     [1] Отдаёт { $card }
    *[other] Отдано карт: { $count }
    }
