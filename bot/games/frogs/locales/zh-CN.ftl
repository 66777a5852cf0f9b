frogs-blurb = 每赢一墩，附送一只神秘青蛙。10和5最值钱。
frogs-rated = 目标分数达到100且不组队的游戏计等级分。
frogs-score = { $count }分
frogs-aim = 先得{ frogs-score }胜

frogs-value-list = 分值：{ $values }。
frogs-value = { rank }算{ $count }分
frogs-value-spade-jack = 黑桃J算{ $count }分

frogs-rules-play =
    争取赢到有分的牌。去掉梅花2和方块2，每人发十张，剩下十张扣在池塘里，它们就是**青蛙**。
    - 一人领出任意一张牌，其他人各跟一张，这叫一**墩**。
    - 有**领出的花色**就必须跟，没有就随便出。
    - **领出花色中最大的牌**赢。A最大，其他花色赢不了。
    - 赢家得到这四张牌和最上面那只青蛙的分，并领出下一墩。
    - { $values }其他牌没有分。
frogs-rules-teams = - 对家是你的**搭档**，你们合计得分。
frogs-rules-winning =
    小贴士：10的分值最高，却容易被压，要看准时机。
    十墩打完重新发牌，分数累计。先得{ frogs-score }者胜，哪怕这局还没打完。

frogs-option-winning_score = 目标分数
    .help = 达到这个分数，游戏结束
frogs-option-teams = 组队
    .help = 与对家搭档，合计得分
frogs-option-spade_jack_penalty = 黑桃J扣分
    .help = 黑桃J算-10分

frogs-button-worth = { $card }（{ frogs-score }）

frogs-tip-lead = 别人必须跟你的花色，该花色最大的牌赢。
frogs-tip-follow = 有领出的花色就必须跟，该花色最大的牌赢。
frogs-tip-discard = 其他花色赢不了，它的分归赢下这墩的人。
frogs-tip-points = 赢下一墩，就能得到这些牌和一只神秘青蛙的分。10和5最值钱。
frogs-tip-partner = 你和对家合计得分，对家要赢时记得送分。
frogs-tip-spade-jack = 谁赢到黑桃J，谁扣10分。

frogs-shown-partners = { $group }一队：{ frogs-score }。
frogs-shown-side = { $group }：{ frogs-score }。
frogs-shown-pond = 池塘里还有{ $count }只青蛙，每墩一只。

frogs-told-catch = { Who }赢下这墩和青蛙（{ $card }），得{ frogs-score }。
frogs-outcome = { Who }赢下最后一墩和青蛙（{ $card }），得{ frogs-score }。

frogs-hint = 出{ $card }。
frogs-why-only-card = 你只能出这张。
frogs-why-takes = { $count ->
     [0] 没人压得过，青蛙归你。
    *[other] 没人压得过，目前的{ frogs-score }和青蛙都归你。
    }
frogs-why-tries = 有机会赢，同花色还有{ $count }张更大的没露面。
frogs-why-partner = { $count ->
     [0] 搭档{ whom }的牌最大，这墩就交给搭档吧。
    *[other] 搭档{ whom }的牌最大，送上{ frogs-score }吧。
    }
frogs-why-partner-pays = 搭档{ whom }的牌最大，出这张你们会扣{ frogs-score }，但留着恐怕更糟。

frogs-why-let-go = 这墩让了吧：{ whom }的牌最大。
frogs-why-cannot-win = 这墩你赢不了：{ whom }的牌最大。
frogs-why-gives = { $count ->
     [0] 这张不送分。
    *[other] 这张会送出{ frogs-score }。
    }
frogs-why-gives-but-keeps = { $count ->
     [0] 这张不送分，还能留下{ $card }。
    *[other] 这张会送出{ frogs-score }，但能留下{ $card }。
    }
frogs-why-costs = 这张会让赢家扣{ frogs-score }。
frogs-why-costs-but-keeps = 这张会让赢家扣{ frogs-score }，还能留下{ $card }。

frogs-preset-teams = { frogs-option-teams }
frogs-preset-quick = 快速游戏：{ $winning_score }分
