### Gin Rummy in Simplified Chinese, model-translated. Terms: meld 牌组, set 刻子, run 顺子, deadwood
### 散牌, knock 敲牌, lay off 贴牌, undercut 反超, discard 弃牌, upcard 明牌.

gin-rummy-blurb = 摸牌弃牌，凑刻子和顺子，然后敲牌。两人玩。
gin-rummy-rated = 目标分数达到100的游戏计等级分。
gin-rummy-score = { $count }分
gin-rummy-aim = 先得{ gin-rummy-score }胜
gin-rummy-rules =
    凑**牌组**：三或四张同点数的牌，或同花色连续三张以上。手牌会自动理好。
    - 其余的是**散牌**。A最小，算1点，J、Q、K算10点，其他按牌面。
    - 轮到你时，从牌堆**摸牌**，或**拿**最上面的弃牌，再弃掉另一张。第一张明牌只能拿或过。
    - { $oklahoma ->
         [yes] 弃牌后散牌不超过第一张明牌的点数，就可以**敲牌**结束本局。
        *[no] 弃牌后散牌不超过10点，就可以**敲牌**结束本局。
    }
    - 对方先把能接上的牌**贴**到你的牌组，你得双方散牌之差。对方散牌相同或更少就是**反超**，对方得差值加25分。
    - 没有散牌就是**金**：你得25分加对方全部散牌，对方不能贴牌。
    - 牌堆剩两张时还没人敲牌，本局无人得分。
    一直打到有人得到{ gin-rummy-score }。

gin-rummy-option-winning_score = 目标分数
    .help = 达到这个分数，游戏结束
gin-rummy-option-oklahoma = 俄克拉何马
    .help = 由第一张明牌决定敲牌上限

gin-rummy-button-draw = 摸牌
gin-rummy-button-take = 拿{ $card }
gin-rummy-button-pass = 过
gin-rummy-button-knock = 敲牌
gin-rummy-button-gin = 金
gin-rummy-button-back = 返回
gin-rummy-button-leaves = { $card }（{ $deadwood }）

gin-rummy-prompt-first = 拿明牌，或者过。
gin-rummy-prompt-draw = 摸牌，或拿弃牌。
gin-rummy-prompt-discard = 弃一张牌。
gin-rummy-prompt-knock = 敲牌，或弃一张。
gin-rummy-prompt-gin = 你凑成金了！
gin-rummy-prompt-which = 弃一张来敲牌。
gin-rummy-prompt-left = 括号里是你会剩下的散牌点数。

gin-rummy-tip-melds = 凑三张同点数的牌，或同花色连续三张。A最小。
gin-rummy-tip-discard = 不在牌组里的是散牌，对你不利。先弃大的。
gin-rummy-tip-limit = 把散牌降到{ $limit }点，就能敲牌结束本局。
gin-rummy-tip-knock = 敲牌会结束本局。散牌比对方少就得分。
gin-rummy-tip-stock = 牌堆剩两张时，没人敲牌本局就结束。

gin-rummy-shown-top = 最上面的弃牌：{ $card }。
gin-rummy-shown-new = 新牌：{ $card }。
gin-rummy-shown-melds = 牌组：{ $cards }。
gin-rummy-shown-laid-off = 贴出的牌：{ $cards }。
gin-rummy-shown-deadwood = 散牌{ $deadwood }点：{ $cards }。
gin-rummy-shown-after = 弃牌后最少{ $deadwood }点。
gin-rummy-shown-limit = 敲牌上限：{ $limit }点。
gin-rummy-shown-stock = 牌堆还有{ $cards }张。
gin-rummy-shown-seat = { Who }：{ gin-rummy-score }。
gin-rummy-set = { rank }（{ $suits }）

gin-rummy-told-turned = 第一张明牌是{ $card }。
gin-rummy-told = { Who }{ $deeds }。
gin-rummy-deed-drew = 摸了一张
gin-rummy-deed-took = 拿了{ $card }
gin-rummy-deed-discarded = 弃了{ $card }
gin-rummy-deed-passed = 选择过牌

gin-rummy-outcome-knock = { Who }敲牌，得{ gin-rummy-score }：散牌{ $high } − { $low }。
gin-rummy-outcome-gin = 金！{ Who }得{ gin-rummy-score }：奖励25 + 散牌{ $high }。
gin-rummy-outcome-undercut = 反超！{ Who }得{ gin-rummy-score }：奖励25 + 散牌{ $high } − { $low }。
gin-rummy-outcome-no-score = 牌堆摸完了，无人得分。
gin-rummy-ending-hand = { Who }：{ $hand }

gin-rummy-hint-draw = 从牌堆摸牌。
gin-rummy-hint-take = 拿弃牌。
gin-rummy-hint-pass = 过。
gin-rummy-hint-discard = 弃{ $card }。
gin-rummy-hint-knock = 弃{ $card }并敲牌。

gin-rummy-why-must-draw = 你们都没要明牌。
gin-rummy-why-melds = 它能进牌组。
gin-rummy-why-little-help = 这张明牌对你帮助太小。
gin-rummy-why-leaves = 这样散牌可以降到{ $deadwood }点。
gin-rummy-why-gin = 亮金吧：多得25分，也不会被反超。
gin-rummy-why-waits = 现在能敲牌，但继续做金或等反超更划算。
gin-rummy-why-highest = 你的散牌里没有比它点数更大的。
gin-rummy-why-keeps = 留下{ $card }，它凑成牌组的机会更多。
gin-rummy-why-safer = 留下{ $card }，对方更可能用上它。
gin-rummy-why-ahead = 对方的散牌点数多半比你高。

gin-rummy-preset-quick = 快速游戏：{ $winning_score }分
gin-rummy-preset-single-hand = 一局定胜负
