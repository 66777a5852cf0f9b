### Hearts. Terms: to pass = 传牌, hearts are broken = 红桃已破, shooting the moon = 全收.

hearts-blurb = 躲开红桃和黑桃Q，分数最低的人获胜。
hearts-rated = 结束分数达到100的游戏计等级分。
hearts-score = { $count }分
hearts-aim = 有人到{ $count }分时，最低分胜
hearts-aim-single = 一局定胜负，最低分胜

hearts-rules-points = 尽量少得分。每张**红桃**1分，**黑桃Q**13分。
hearts-rules-passing = - 每人先**传三张牌**：第一局向左，然后向右，再传给对家。每四局有一局不传牌。
hearts-rules-play =
    - 梅花2先出，其他人各跟一张，这就是一**墩**。
    - 有**领出的花色**就必须跟。该花色最大的牌收下这墩，并领出下一墩。A最大。
    - 第一墩不能出红桃和黑桃Q；有人出过红桃（**红桃已破**）之后，才能领出红桃。手里没有别的牌时除外。
    - 收齐所有红桃和黑桃Q就是**全收**：你得0分，其他人各得26分。
hearts-rules-queen-breaks = - 黑桃Q也能破红桃。
hearts-rules-jack = - 收到**方块J**的人得-10分，全收时也一样。
hearts-rules-winning = 一局结束后有人达到{ $count }分，**分数最低的人获胜**。
hearts-rules-single = 只打一局，**分数最低的人获胜**。

hearts-option-losing_score = 结束分数
    .help = 达到这个分数就结束，最低分胜
hearts-option-jack_bonus = 方块J奖励
    .help = 方块J算-10分
hearts-option-queen_breaks = 黑桃Q破红桃
    .help = 出过黑桃Q就能领出红桃
hearts-option-no_passing = 不传牌
    .help = 发到什么牌就打什么牌

hearts-preset-quick = 快速游戏：{ $losing_score }分
hearts-preset-single-hand = 只打一局

hearts-button-pass = { $way ->
     [left] 向左传
     [right] 向右传
    *[across] 传给对家
    }
hearts-prompt-pass = 选{ $count }张牌传出去。
hearts-prompt-open = 先出{ $card }。
hearts-prompt-unbroken = 领出红桃以外的牌。
hearts-prompt-first-trick = 你没有梅花。第一墩不能出红桃和黑桃Q。

hearts-tip-pass = 大牌会收下你不想要的墩，把它们传走。小黑桃留着。
hearts-tip-points = 分越少越好：收到的每张红桃1分，黑桃Q13分。
hearts-tip-duck = 领出花色里最大的牌收下这墩，出比它小的就安全。
hearts-tip-discard = 别的花色不会赢，趁机垫掉黑桃Q或大红桃。
hearts-tip-queen = 这墩里有黑桃Q，谁收下谁得13分。
hearts-tip-jack = 争取收下方块J，它能减10分。
hearts-tip-moon = 收齐所有红桃和黑桃Q的人得0分，其他人各得26分。

hearts-shown-way = { $way ->
     [left] 每人向左传三张牌。
     [right] 每人向右传三张牌。
    *[across] 每人传三张牌给对家。
    }
hearts-shown-receiver = 你的牌传给{ whom }。
hearts-shown-received = { $name }传来：{ $cards }。
hearts-shown-gave = 你传出：{ $cards }。
hearts-shown-broken = 红桃已破。
hearts-shown-unbroken = 红桃未破。
hearts-shown-seat = { $name }：{ hearts-score }。
hearts-shown-seat-taken = { $name }：{ hearts-score }，本局{ $points }。
hearts-shown-values = 每张红桃1分，黑桃Q13分。
hearts-shown-values-jack = { hearts-shown-values }方块J算-10分。
hearts-shown-gain = { $name }：本局{ hearts-score }。
hearts-shown-taken = 收到：{ $cards }。
hearts-count = { $count }张红桃

hearts-told-passed = { Who }传了{ $count }张牌。
hearts-told-trick = { $count ->
     [0] { Who }收下这墩。
    *[other] { Who }收下这墩，得{ hearts-score }。
    }
hearts-told-moon = { Who }全收！其他人各得26分。
hearts-outcome = { Who }收下了黑桃Q。

hearts-hint-pass = 传{ $card }。
hearts-hint-play = 出{ $card }。
hearts-why = { $why ->
     [unguarded] 小黑桃太少，它可能让你吃13分。
     [high] 这么大的牌会收下你不想要的墩。
     [shortens] 这个花色越早打完，就越早能垫掉分牌。
     [weak] 这手牌有望全收，用不着它。
     [only] 你只能出这张。
     [settled] 已经没有分牌了，出哪张都一样。
     [shoots] 别人都没收过红桃和黑桃Q，试试全收。
     [stops] 分牌目前都在一个人手里，这样出有望阻止全收。
     [jack] 它可能帮你收下方块J，得-10分。
     [unloads] 它赢不了这墩，分会归别人。
     [ducks] 它赢不了这墩，你不会得分。
     [free] 这墩没有分，可以放心收下。
     [drives] 小黑桃有助于逼出黑桃Q。
     [low] 这个花色剩下的牌大多比它大，应该不会收墩。
    *[risks] 它可能收下这墩，但长远看损失最小。
    }
