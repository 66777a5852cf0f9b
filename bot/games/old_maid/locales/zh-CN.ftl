old-maid-blurb = 抽一张，打出对子，别让鬼牌砸在手里。
old-maid-score = 留鬼{ $count }次
old-maid-aim = { $count ->
     [1] 别把鬼牌留在手里
    *[other] 直到有人{ old-maid-score }
    }
old-maid-rules =
    每张牌都能配对，只有**鬼牌**不能。别把它留在手里！
    - 发到的对子和后来凑成的对子，都会自动打出。
    - 轮到你时，从对方扣着的手牌里**抽一张**。只有你们俩知道是什么。
    - 然后你的手牌会洗乱，给下一位抽。
    - 手牌没了，你就**安全**了。
    { $count ->
         [1] 最后拿着鬼牌的人输，其他人都赢。
        *[other] 一局接一局，直到有人{ $count }次留下鬼牌。次数最少的人获胜。
    }

old-maid-option-maids_to_end = 留鬼上限
    .help = 有人留下鬼牌达到这个次数，游戏结束
old-maid-option-deck = 图案
    .help = 牌面上的图案
    .animals = 动物
    .transportation = 交通工具
    .household = 家居用品
    .music = 音乐

old-maid-button-take = 抽第{ $position }张
old-maid-prompt-take = 抽一张{ whom }的牌。
old-maid-prompt-last = 抽走{ whom }的最后一张。

old-maid-tip-take = 牌都扣着，抽哪张都行。对子会自动打出。
old-maid-tip-maid = 鬼牌配不成对。祈祷下家把它抽走吧！
old-maid-tip-safe = 手牌没了就安全。最后剩下的人拿着鬼牌。

old-maid-card-count = { $cards }张牌
old-maid-shown-offer = { Who }扣着{ old-maid-card-count }等人来抽。
old-maid-shown-hand = 你的手牌：{ $cards }。
old-maid-shown-seat = { Who }：{ $facts }。
old-maid-fact-holds = { $cards ->
     [0] 安全
    *[other] { old-maid-card-count }
    }
old-maid-fact-paired = 对子：{ $pairs }
old-maid-fact-pair = { $count ->
     [1] { $picture }
    *[other] { $picture }两对
    }

old-maid-card-spelled = { $picture }
old-maid-card-maid = 鬼牌{ $symbol }
old-maid-told-dealt = 发到的对子已经打出。
old-maid-told-took = { Who }从{ whom }手里抽到{ $card }。
old-maid-told-took-unseen = { Who }从{ whom }手里抽了一张。
old-maid-told-paired = { Who }从{ whom }手里抽到{ $card }，成对了！
old-maid-told-paired-unseen = { Who }从{ whom }手里抽了一张，凑成一对{ $card }。
old-maid-told-safe = { Who }安全了！
old-maid-told-all-safe = { $group }都安全了！
old-maid-outcome = 鬼牌留在了{ Who }手里！

old-maid-preset-single-hand = 一局定胜负
