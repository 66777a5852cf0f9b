concentration-blurb = 翻两张牌，记住位置，看谁找到的对子最多。
concentration-score = { $count }对
concentration-aim = 对子最多者胜
concentration-rules =
    桌上扣着{ $cards }张牌，共有{ concentration-score }等你来找。
    - 轮到你时，按编号依次翻开**两张牌**。
    - 两张**相同**，这对归你，再翻一次。
    - 不同就换下一位。这两张在下次翻牌前都亮着，看仔细了。
    - 牌的位置不会变，看过的牌也可以再翻。
    桌上的牌拿完后，对子最多的人获胜。

concentration-option-pairs = 对子数
    .help = 桌上摆多少对牌
concentration-option-deck = 图案
    .help = 牌面上的图案
    .alphabet = 字母
    .numbers = 数字
    .animals = 动物
    .transportation = 交通工具
    .household = 家居用品
    .music = 音乐

concentration-button-card = { $position }号牌
concentration-button-face-up = { $position }号牌：{ $picture }
concentration-button-taken = { $position }号牌：已拿走
concentration-button-symbol = “{ $symbol }”
concentration-menu = 从{ $first }至{ $last }号中翻一张

concentration-prompt-flip = 翻一张牌。
concentration-prompt-again = 配对成功！再来。
concentration-prompt-second = 找出另一张{ $picture }。
concentration-prompt-second-spelled = 找出相同的那张。

concentration-tip-match = 翻两张牌。如果相同，这对归你，还能再翻。
concentration-tip-remember = 没配上的牌会扣回原位，记住它们在哪儿。
concentration-tip-most = 桌上的牌拿完后，对子最多的人获胜。

concentration-card-at = { $position }号的{ $picture }
concentration-shown-face-up = 已翻开：{ $cards }。
concentration-shown-face-down = 未翻开：{ $positions }。
concentration-run = { $first }至{ $last }
concentration-shown-score = { Who }：{ concentration-score }。
concentration-shown-seat = { $count ->
     [0] { Who }：{ concentration-score }。
    *[other] { Who }：{ concentration-score }（{ $pairs }）。
    }

concentration-told-matched = { Who }配成了{ $pairs }。
concentration-told-flipped = { $count ->
     [0] { Who }翻开了{ $card }。
    *[other] { Who }配成了{ $pairs }，又翻开{ $card }。
    }
concentration-told-missed = { $count ->
     [0] { Who }翻开{ $cards }，没配上。
    *[other] { Who }配成了{ $pairs }，又翻开{ $cards }，没配上。
    }

concentration-outcome = { Who }拿下最后一对：{ $picture }。
concentration-ending-found = { Who }的对子：{ $pairs }。

concentration-hint = 翻{ $position }号牌。
concentration-why-known = 你在{ $first }号和{ $second }号都见过{ $picture }。
concentration-why-new = 没有已知的对子，试张新牌吧：还有{ $count }张没翻过。
concentration-why-old = 没错，就翻旧牌：翻新牌更便宜了对手。

concentration-preset-quick = 快速游戏：{ $pairs }对
