### Euchre. Model-translated.
### Terms: 主牌, 亮牌, 叫主, 攻方, 守方, 正J, 副J, 单打, 轮空.

euchre-blurb = 叫定主牌，和搭档拿下五墩中的三墩。
euchre-rated = 目标10分及以上的对局计入等级分。
euchre-score = { $count }分
euchre-tricks = { $tricks }墩
euchre-aim = 先得{ euchre-score }胜
euchre-preset-quick = 快速游戏：{ $winning_score }分
euchre-preset-single-hand = 只打一局

euchre-rules-bidding =
    坐在对面的是你的**搭档**。只用9到A，每人五张，再翻开一张作为**亮牌**。
    - 轮流选择过，或**叫**它的花色为**主牌**。有人叫主后，庄家拿起亮牌，再暗中扣下另一张。
    - 如果都过，可以轮流叫其他花色。
euchre-rules-redeal = - 如果又都过，换下一位发牌。
euchre-rules-stuck = - 庄家第二轮不能过。
euchre-rules-play =
    - 主牌J最大，叫**正J**。其次是同颜色的另一张J，叫**副J**，它算主牌，不再算原来的花色。之后是A、K、Q、10、9。
    - 每人出一张为一**墩**，有领出的花色就必须跟。最大的主牌赢，没有主牌则该花色最大的赢。赢家领出下一墩。
    - 叫主的**攻方**拿三或四墩得1分，五墩全拿得2分。不足三墩就是**被尤克**，守方得2分。
    - **单打**时搭档轮空，五墩全拿得4分。
    先得{ euchre-score }的一方获胜。

euchre-option-winning_score = 目标分数
    .help = 达到这个分数，游戏结束
euchre-option-stick_the_dealer = 庄家必叫
    .help = 其他人都过两次时，庄家必须叫主

euchre-button-call = 叫主：{ $what }
euchre-button-alone = 单打：{ $what }
euchre-gets-you = 你拿{ $card }
euchre-gets-partner = 搭档{ $name }拿{ $card }
euchre-gets-opponent = 对手{ $name }拿{ $card }
euchre-gets-nobody = 没人拿{ $card }
euchre-button-pass = 过
euchre-button-go-alone = 单打…
euchre-button-back = 返回
euchre-button-trump = { $card }（主牌）
euchre-bower = { $card }（副J，主牌）

euchre-prompt-call = 叫{ $suit }为主吗？
euchre-prompt-name = 叫一种花色，或者过。
euchre-prompt-stuck = 你必须叫一种花色。
euchre-prompt-discard = 暗中扣下一张牌。
euchre-prompt-alone =
    不带搭档单打吗？
    { $name }将轮空。五墩全拿得4分，而不是2分。
euchre-bower-led = 副J（{ $card }）算{ $suit }，所以领出的是主牌。
euchre-bower-follows = 你的副J（{ $card }）算{ $suit }，所以可以跟牌。
euchre-bower-stays = 你的副J（{ $card }）算{ $suit }，所以不算跟{ $led }。
euchre-aside-out = 这局你轮空：搭档{ $name }单打。
euchre-aside-decided =
    剩下的牌自动打完。
    怎么选都不会改变得分。

euchre-tip-call = 你们能拿三墩就叫主。最大的主牌是该颜色的两张J。
euchre-tip-name = 现在可以叫其他任何花色，亮牌没人拿。
euchre-tip-discard = 留下主牌和A。缺了某个花色，就能用主牌吃它。
euchre-tip-lead = 其他人必须跟你的花色。只有更大的牌或主牌能赢你。
euchre-tip-follow = 有领出的花色就必须跟。搭档赢的墩也算你的。
euchre-tip-void = 任何主牌都大过其他花色。搭档领先时就省着用。

euchre-shown-trumps = 主牌：{ $suit }。叫主：{ Who }。
euchre-shown-out = 单打，{ Who }轮空。
euchre-shown-upcard = 庄家：{ Who }。亮牌：{ $card }。
euchre-shown-taken = 庄家：{ Who }。拿起：{ $card }。
euchre-shown-left = 庄家：{ Who }。盖掉：{ $card }。
euchre-shown-side = { $group }：{ euchre-score }。
euchre-shown-tricks = { $group }：{ euchre-tricks }。

euchre-told-passed = { Who }过。
euchre-told-turned-down = 亮牌（{ $card }）被盖掉。
euchre-told-called = { Who }叫了{ $suit }。
euchre-told-alone = { Who }叫了{ $suit }，单打。
euchre-told-took-up = { Who }拿起{ $card }。
euchre-told-discard = { Who }扣下一张牌。
euchre-told-own-discard = 你扣下了{ $card }。
euchre-told-trick = { Who }赢下这墩。
euchre-outcome-passed = 大家都过，没人得分。
euchre-outcome-made = 攻方拿了{ euchre-tricks }，得{ euchre-score }。
euchre-outcome-euchred = 尤克！攻方拿了{ euchre-tricks }，守方得{ euchre-score }。

euchre-hint-pass = 过。
euchre-hint-call = 叫{ $suit }。
euchre-hint-alone = 叫{ $suit }单打。
euchre-hint-discard = 扣下{ $card }。
euchre-hint-play = 出{ $card }。
euchre-why-holds = 按你的牌这样最好：主牌{ $trumps }张（其中J有{ $bowers }张），其他A有{ $aces }张。
euchre-why-assists = 而且翻开的牌归搭档。
euchre-why = { $why ->
     [pass-looks-better] 这手牌叫主多半更吃亏。
     [feeds-dealer] 叫主会送给对手一张主牌，你的牌补不回来。
     [empties-suit] 这样你就缺这个花色，可以用主牌吃它。
     [least-useful] 这张牌最不可能用上。
     [only-card] 你只能出这张。
     [unbeatable] 对手都大不过它。
     [top-of-suit] 只有主牌能大过它。
     [helps-maker] 搭档叫的主，领出主牌能吊出对手的主牌。
     [draws-trumps] 领出主牌能让别人用掉主牌。
     [goes-ahead] 目前它最大，但还可能被压过。
     [partner-ahead] 搭档正领先，这墩交给搭档。
     [cannot-win] 这墩赢不了，这张牌最不可惜。
     [saves-better] 放掉这墩，把好牌留到后面。
    *[looks-best] 它未必能赢，但为后面几墩着想，领出它最好。
    }
