go-fish-blurb = 向别人要牌，记住谁有什么，看谁凑的套数最多。
go-fish-rated = 三人及以上、至少打满一局的游戏计等级分。
go-fish-score = { $count }套

go-fish-aim = { $count ->
     [0] 套数最多者胜
    *[other] 先凑{ go-fish-score }胜
    }
go-fish-rules =
    { $pairs ->
         [yes] 两
        *[no] 四
    }张同点数的牌算一**套**，凑齐后会自动摆出。
    - 轮到你时，选一位玩家，**要**一个你手里有的点数。
    - 对方有就全给你，你可以继续要。
    - 没有就去**钓鱼**：摸一张牌，换下一位。正好摸到你要的点数，就能继续。
    - 手里没牌时摸一张；牌堆也空了就歇着。
    小贴士：谁要什么点数，手里就一定有。记住哦！
    { $count ->
         [0] 所有牌都成套后，套数最多的人获胜。
        *[other] 一局接一局，直到有人凑齐{ go-fish-score }。
    }

go-fish-option-match_pairs = 两张成套
    .help = 两张同点数就算一套，不用四张
go-fish-option-books_to_win = 目标套数
    .help = 打到有人凑齐这么多套；不设置则只打一局

go-fish-button-back = 返回
go-fish-button-ask = 问{ whom }
go-fish-button-rank = { $count ->
     [1] { ranks }
    *[other] { ranks }（{ $count }张）
    }

go-fish-prompt-whom = { $again ->
     [yes] 继续！向谁要牌？
    *[no] 向谁要牌？
    }
go-fish-prompt-rank = 选一个想要的点数。
go-fish-prompt-steps = 先选一位玩家。
go-fish-prompt-of = 你正在向**{ whom }**要牌。

go-fish-tip-ask = 要一个你手里有的点数。对方有就全给你，你还能继续。
go-fish-tip-fish = 没要到就摸一张。除非正好摸到那个点数，否则回合结束。
go-fish-tip-book = { $pairs ->
     [yes] 两
    *[no] 四
    }张同点数算一套，会自动摆出。比的就是套数。
go-fish-tip-empty = 手里没牌时，只要牌堆还有就摸一张。
go-fish-tip-remember = 谁要什么点数，手里就一定有。记住别人要过什么！

go-fish-card-count = { $cards }张牌
go-fish-shown-hand = 你的手牌：{ $cards }。
go-fish-shown-held = { $count }张{ rank }
go-fish-shown-rank = { rank }（{ $suits }）
go-fish-shown-stock = 牌堆还有{ go-fish-card-count }。
go-fish-shown-seat = { Who }：{ go-fish-card-count }，{ go-fish-score }。
go-fish-shown-seat-with-books = { Who }：{ go-fish-card-count }，{ go-fish-score }（{ $books }）。

go-fish-told = { $ending ->
     [go-fish] { Who }{ $deeds }。钓鱼去！
     [lucky] { Who }{ $deeds }。好运气！
     [book] { Who }{ $deeds }！
    *[plain] { Who }{ $deeds }。
    }
go-fish-deed-asked = 向{ whom }要{ ranks }
go-fish-deed-got = 从{ whom }那里要到{ $count }张{ a-rank }
go-fish-deed-fished = 摸到了{ $card }
go-fish-deed-drew = 没牌了，补到{ $card }
go-fish-deed-drew-unseen = 没牌了，补了一张
go-fish-deed-booked = 凑齐了整套{ $books }
go-fish-deed-passed = 没人可问，跳过

go-fish-outcome-dealt = 还没人开口，发到手的套数就定了胜负。
go-fish-ending-books = { Who }凑齐了：{ $books }。

go-fish-hint = 向{ whom }要{ ranks }。
go-fish-why-known = { $book ->
     [yes] 对方至少有{ $count }张，正好凑成一套！
    *[no] 对方至少有{ $count }张。
    }
go-fish-why-chance = { $percent ->
     [0] 你有{ $count }张，希望不大，碰碰运气。
    *[other] 你有{ $count }张，要到的概率约{ $percent }%。
    }

go-fish-preset-quick = 快速游戏：{ $books_to_win }套
go-fish-preset-single-hand = 一局定胜负
go-fish-caution = { $is_usual ->
     [yes] 这样设置，往往刚发完牌就结束了。请在**{ button-setup }**里调高**{ go-fish-option-books_to_win }**。
    *[no] 这样设置，有时刚发完牌就结束了。请在**{ button-setup }**里调高**{ go-fish-option-books_to_win }**。
    }
