### Spades, model-translated. Terms: bid = 叫墩, nil = 零墩, bag = 袋, trumps = 将牌.

spades-blurb = 和搭档一起叫出要赢的墩数，黑桃是将牌。
spades-rated = 目标分数达到500且没有限制在8局以下的游戏计等级分。
spades-score = { $count }分
spades-aim = 先得{ spades-score }胜
spades-aim-hands = 共{ $count }局

spades-rules-play =
    你和对面的**搭档**共用分数。每人13张牌，先**叫墩**，说出自己要赢几墩。
    - 一人领出，其他人各跟一张，这就是一**墩**。有同花色必须跟，没有就随便出。
    - **黑桃是将牌**：最大的黑桃赢，没有黑桃则领出花色中最大的赢。A最大，赢家接着领出。
    - 有人出过黑桃之前不能领出黑桃，除非手里只剩黑桃。
    - 两人赢够叫墩之和，每叫一墩得10分；不够则扣同样的分。
spades-rules-bags = - 每多赢一墩算一**袋**，得1分。袋会累积，每满10袋扣100分。
spades-rules-no-bags = - 每多赢一墩得1分。
spades-rules-nil = - **零墩**就是一墩都不赢。成功得100分，赢了任何一墩就扣100分。这些墩算多赢的，不计入搭档的叫墩。
spades-rules-winning = 一局结束后，有一方达到{ spades-score }或-200分，游戏就结束，分高的一方获胜。
spades-rules-hands = 最晚在第{ $number }局后结束。

spades-option-winning_score = 目标分数
    .help = 达到这个分数，游戏结束
spades-option-hands = 局数
    .help = 打完这么多局，游戏结束
spades-option-no_bags = 袋不扣分
    .help = 满10袋不扣100分
spades-option-no_nil = 不许叫零墩
    .help = 最少叫1墩

spades-button-bid = { $bid ->
     [0] 叫零墩
    *[other] 叫{ $bid }墩
    }
spades-button-nil = 零墩…
spades-button-higher = { $bid }墩或更多…
spades-button-back = 返回
spades-prompt-bid = 你叫几墩？
spades-prompt-nil =
    确定一墩都不赢？
    零墩成功得100分，赢了任何一墩就扣100分。
spades-prompt-lead = 领出一张，不能是黑桃。

spades-tip-bid = 数一数A、K和大黑桃。你和搭档的叫墩会加在一起。
spades-tip-play = 没人出黑桃的话，领出花色中最大的牌赢。
spades-tip-trump = 现在可以出将牌了：任何黑桃都大过其他花色。
spades-tip-nil = 想保住零墩，就出不会赢的牌里最大的那张。
spades-tip-cover = 搭档叫了零墩，出大牌来掩护。
spades-tip-bags = 你们已经赢够了。再赢就是袋，满10袋扣100分。

spades-shown-seat = { $bid ->
     [0] { $name }：零墩，赢{ $taken }墩。
    *[other] { $name }：叫{ $bid }墩，赢{ $taken }墩。
    }
spades-shown-side = { $group }：{ $facts }。
spades-fact-tricks = 叫{ $bid }墩赢{ $taken }墩
spades-fact-bags = { $count }袋
spades-fact-term = { $term }（{ $points }）
spades-shown-unbroken = 黑桃是将牌，还没人出过。
spades-shown-broken = 黑桃是将牌，可以领出。

spades-told-bid = { $bid ->
     [0] { Who }叫了零墩。
    *[other] { Who }叫了{ $bid }墩。
    }
spades-told-trick = { Who }赢下这墩。
spades-outcome = { $group }：本局{ $points }。

spades-hint-bid = { spades-button-bid }。
spades-hint-play = 出{ $card }。
spades-why-holds = 你的手牌大约值这么多（黑桃{ $spades }张，其他A和K共{ $honours }张）。
spades-why = { $aim ->
     [nil] 你的牌有机会一墩都不赢。
     [catch_up] 游戏可能在这局结束，叫得保守就追不上了。
     [duck] 这张赢不了，你的零墩能躲过这一墩。
     [hope] 还可能有人压过它，保住你的零墩。
     [cover] 这张有助于掩护搭档的零墩。
     [attack] 这样叫零墩的对手仍然最大。
     [press] 这一墩的牌都小，叫零墩的对手可能被迫赢下。
     [win] 没人压得过它。
     [top] 它是这个花色剩下最大的，只有黑桃能压。
     [try] 它让你暂时领先，但外面还有更大的牌。
     [exit] 这个花色还有更大的牌，它也许能引出一张。
     [partner] 搭档的牌最大，这墩就让给搭档。
     [no_bag] 你们不需要再赢墩了，这墩会变成袋。
     [wait] 放过这墩，把好牌留到后面。
     [lost] 这墩你赢不了，就垫这张。
    *[forced] 你没有别的选择。
    }

spades-preset-quick = 快速游戏：{ $hands }局
spades-preset-single-hand = 一局定胜负
