go-fish-blurb = Проси нужные карты, запоминай, что у кого, и собери больше всех сундучков.
go-fish-rated = На рейтинг идут игры от трёх игроков длиной хотя бы в целую раздачу.
go-fish-score =
    { $count ->
        [one] { $count } сундучок
        [few] { $count } сундучка
       *[many] { $count } сундучков
    }
go-fish-aim =
    { $count ->
        [0] Собери больше всех сундучков
       *[other]
            Игра до { $count ->
                [one] { $count } сундучка
                [few] { $count } сундучков
               *[many] { $count } сундучков
            }
    }
go-fish-rules =
    Собирай **сундучки**: по { $pairs ->
        [yes] две
       *[no] четыре
    } карты одного достоинства. Они выкладываются сами.
    - В свой ход выбери игрока и **попроси** карты достоинства, которое есть у тебя.
    - Если такие есть, забираешь их все и ходишь снова.
    - Если нет, **тянешь карту** из колоды, и ход переходит. Вытянешь именно то, что нужно, — ходишь снова.
    - Кончились карты — берёшь одну из колоды, а если и она пуста, ждёшь конца раздачи.
    Совет: кто просит карту, у того такая есть. Запоминай!
    { $count ->
        [0] Когда все сундучки собраны, побеждает тот, у кого их больше.
       *[other] Раздачи идут, пока кто-нибудь не соберёт { go-fish-score }.
    }
go-fish-option-match_pairs = Собирать пары
    .help = В сундучке две карты, а не четыре
go-fish-option-books_to_win = Сундучки для победы
    .help = До скольких сундучков играть; если не задано, одна раздача
go-fish-button-back = Назад
go-fish-button-ask =
    Спросить: { $whom ->
        [you] ты
       *[other] { $whom }
    }
go-fish-button-rank =
    { $count ->
        [1] { ranks }
       *[other] { ranks } ({ $count })
    }
go-fish-prompt-whom =
    { $again ->
        [yes] Ещё ход! Кого спросишь?
       *[no] Кого спросишь?
    }
go-fish-prompt-rank = Что попросишь?
go-fish-prompt-steps = Сначала выбери игрока.
go-fish-prompt-of = Отвечать будет **{ $whom }**.
go-fish-tip-ask = Проси то, что есть у тебя. Если такие карты найдутся, забираешь все и ходишь снова.
go-fish-tip-fish = После промаха тянешь карту. Если это не то, что нужно, ход переходит.
go-fish-tip-book =
    { $pairs ->
        [yes] Две
       *[no] Четыре
    } карты одного достоинства — это сундучок, он выкладывается сам. Сундучки приносят победу.
go-fish-tip-empty = Когда карты кончились, берёшь одну из колоды, пока она не опустеет.
go-fish-tip-remember = Кто просит карту, у того такая есть. Запоминай, кто что просит!
go-fish-card-count =
    { $cards ->
        [one] { $cards } карта
        [few] { $cards } карты
       *[many] { $cards } карт
    }
go-fish-shown-hand = Твои карты: { $cards }.
go-fish-shown-held =
    { $count ->
        [1] { rank }
       *[other] { $count } { ranks-counted }
    }
go-fish-shown-rank = { rank } ({ $suits })
go-fish-shown-stock = В колоде { go-fish-card-count }.
go-fish-shown-seat = { Who }: { go-fish-card-count }, { go-fish-score }.
go-fish-shown-seat-with-books = { Who }: { go-fish-card-count }, { go-fish-score } ({ $books }).
go-fish-told =
    { $ending ->
        [go-fish] { Who } { $deeds }. Мимо!
        [lucky] { Who } { $deeds }. Повезло!
        [book] { Who } { $deeds }!
       *[plain] { Who } { $deeds }.
    }
go-fish-deed-asked =
    { $who ->
        [you] просишь
       *[other] просит
    } { $whom ->
        [you] у тебя { ranks-accusative }
       *[other] { ranks-accusative } у { whom }
    }
go-fish-deed-got =
    { $who ->
        [you] получаешь
       *[other] получает
    } { $count ->
        [1] { a-rank }
       *[other] { $count } { ranks-counted }
    } от { whom }
go-fish-deed-fished =
    { $who ->
        [you] вытягиваешь
       *[other] вытягивает
    } { $card }
go-fish-deed-drew =
    { $who ->
        [you] остаёшься без карт и берёшь
       *[other] остаётся без карт и берёт
    } { $card }
go-fish-deed-drew-unseen =
    { $who ->
        [you] остаёшься без карт и берёшь
       *[other] остаётся без карт и берёт
    } одну из колоды
go-fish-deed-booked =
    { $who ->
        [you] собираешь
       *[other] собирает
    } { $count ->
        [1] сундучок
       *[other] сундучки
    } ({ $books })
go-fish-deed-passed =
    { $who ->
        [you] пропускаешь
       *[other] пропускает
    } ход (спросить некого)
go-fish-outcome-dealt = Всё решили сундучки с раздачи: никто не успел и спросить.
go-fish-ending-books =
    { $who ->
        [you] Твои сундучки
       *[other] Сундучки игрока { $who }
    }: { $books }.
go-fish-hint = Попроси { ranks-accusative } у { whom }.
go-fish-why-known =
    У этого игрока точно есть хотя бы { $book ->
        [yes] { $count }, а это уже сундучок!
       *[no] { $count }.
    }
go-fish-why-chance =
    У тебя таких { $count }, { $percent ->
        [0] но шансов мало.
       *[other] шанс около { $percent }%.
    }
go-fish-preset-quick = Быстрая игра до { $books_to_win }
go-fish-preset-single-hand = Одна раздача
go-fish-caution =
    Такая игра { $is_usual ->
        [yes] обычно
       *[no] иногда
    } заканчивается сразу после раздачи, ещё до первого хода. Нажми **{ button-setup }** и увеличь параметр **{ go-fish-option-books_to_win }**.
