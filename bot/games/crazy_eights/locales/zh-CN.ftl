crazy-eights-blurb = 跟花色或跟点数，抢先出完手牌。8是万能牌。
crazy-eights-rated = 目标分数达到500的游戏计等级分。
crazy-eights-score = { $count }分
crazy-eights-card-count = { $cards }张牌
crazy-eights-aim = 先得{ crazy-eights-score }胜

crazy-eights-rules-play =
    抢先把手牌出完。
    - 轮到你时，出一张与上一张**花色**或**点数**相同的牌。
    - **8**随时能出，还能指定接下来的花色。
    - { $one ->
         [yes] 出不了或不想出？摸一张，然后出牌或过。
        *[no] 出不了？一直摸到能出为止。能出时也可以摸。
    }
crazy-eights-rules-stock = - 牌堆摸完后，能出就必须出，不能出就过。
crazy-eights-rules-reshuffle = - 牌堆摸完后，把打出的牌洗成新的牌堆。
crazy-eights-rules-twos = - 出**2**，下家罚摸两张。
crazy-eights-rules-jacks = - 出**J**，跳过下家。
crazy-eights-rules-kings = - 出**K**，出牌方向反转。
crazy-eights-rules-stack = - 出**2**后，下家可以再出2，把罚牌累加给下一位；否则全部摸走，再照常出牌。
crazy-eights-rules-sevens = - 出**7**后，任选一人交换手牌。
crazy-eights-rules-last = - 剩两张牌时，出牌前先点**{ crazy-eights-button-last }**，忘了就罚摸两张。
crazy-eights-rules-scoring = - 先出完的人按别人剩下的牌得分：8算50分，K、Q、J算10分，A算1分，其余按点数。
crazy-eights-rules-blocked = - 如果谁都出不了，手牌分最低的人得到与其他各家的分差。
crazy-eights-rules-end = 一局接一局，直到有人达到{ crazy-eights-score }。

crazy-eights-option-winning_score = 目标分数
    .help = 达到这个分数，游戏结束
crazy-eights-option-twos_draw = 出2罚牌
    .help = 出2后，下家罚摸两张
crazy-eights-option-jacks_skip = 出J跳过
    .help = 出J后，跳过下家
crazy-eights-option-kings_reverse = 出K反转
    .help = 出K后，出牌方向反转
crazy-eights-option-draw_one = 只摸一张
    .help = 每回合只摸一张，然后出牌或过
crazy-eights-option-twos_stack = 2可叠加
    .help = 用2接2，否则全部摸走
crazy-eights-option-sevens_swap = 出7换牌
    .help = 出7后任选一人交换手牌
crazy-eights-option-last_card = 报牌
    .help = 剩一张要先报牌，否则罚摸两张
crazy-eights-option-reshuffle = 重新洗牌
    .help = 打出的牌洗成新牌堆。7或8人时始终开启

crazy-eights-button-draw = 摸牌
crazy-eights-button-draw-until-playable = 摸到能出为止
crazy-eights-button-pass = 过
crazy-eights-button-last = 只剩一张！
crazy-eights-button-draw-stack = 摸{ $cards }张
crazy-eights-button-swap = { crazy-eights-card-count }：{ $name }
crazy-eights-button-no-card = 无牌可出
crazy-eights-button-call = { $suit }（{ $count }）
crazy-eights-button-call-spelled = { $suit }（你有{ $count }张）

crazy-eights-prompt-call = 指定接下来的花色。
crazy-eights-prompt-play = 出一张牌。
crazy-eights-prompt-draw = 没牌可出，摸牌吧。
crazy-eights-prompt-pass = 没牌可出，过吧。
crazy-eights-prompt-drew = { $fits ->
     [yes] 摸到{ $card }，能出！
    *[no] 摸到{ $card }，出不了。
    }
crazy-eights-prompt-last = 先报牌，再出牌。
crazy-eights-prompt-said-last = 已报牌！出一张吧。
crazy-eights-prompt-stack = { $fits ->
     [yes] 出2，或者摸{ $cards }张。
    *[no] 没有2，摸{ $cards }张吧。
    }
crazy-eights-prompt-swap = 要和谁换牌？
crazy-eights-prompt-wild = 你的8是万能牌。
crazy-eights-prompt-only-two = 只有出2才能把罚牌传下去。
crazy-eights-prompt-giving = 你会交出{ crazy-eights-card-count }。
crazy-eights-prompt-wanted = 你需要{ $wanted }。

crazy-eights-tip-match = 出与顶牌花色或点数相同的牌。8随时能出。
crazy-eights-tip-draw = { $one ->
     [yes] 每回合可以摸一张，然后出牌或过。
    *[no] 摸牌不会结束回合，出了牌才算完。
    }
crazy-eights-tip-call = 出8后由你指定花色，选你手里有的吧。
crazy-eights-tip-called = 8之后要跟的是指定的花色，不是8本身的花色。
crazy-eights-tip-twos = 出2后，下家罚摸两张。
crazy-eights-tip-jacks = 出J后，跳过下家。
crazy-eights-tip-kings = 出K后，出牌方向反转。
crazy-eights-tip-stack = 2可以叠加。再出一张2，或者全部摸走再照常出牌。
crazy-eights-tip-sevens = 出7的人要和别人交换手牌。挑牌少的人最划算。
crazy-eights-tip-last = 剩两张牌时，出牌前先点**{ crazy-eights-button-last }**，否则罚摸两张。
crazy-eights-tip-reshuffle = 牌堆摸完后，打出的牌会洗成新的牌堆。
crazy-eights-tip-scoring = 先出完的人按别人剩下的牌得分。一张8就是50分！

crazy-eights-shown-pile = 顶牌：{ $card }。
crazy-eights-shown-called = 顶牌：{ $card }。指定花色是{ $suit }。
crazy-eights-shown-hand = 你的手牌：{ $cards }。
crazy-eights-shown-under = 下面是：{ $cards }。
crazy-eights-shown-stack = 罚牌已叠到{ crazy-eights-card-count }。
crazy-eights-shown-next = 下一个是{ Who }。
crazy-eights-shown-nearly-out = { whom }只剩{ crazy-eights-card-count }。
crazy-eights-shown-stock = { $reversed ->
     [yes] 牌堆还有{ crazy-eights-card-count }。方向已反转。
    *[no] 牌堆还有{ crazy-eights-card-count }。
    }
crazy-eights-shown-seat = { $cards ->
     [1] { Who }：只剩一张，{ crazy-eights-score }。
    *[other] { Who }：{ crazy-eights-card-count }，{ crazy-eights-score }。
    }

crazy-eights-told-started = 起始牌是{ $card }。
crazy-eights-told-reversed = 出牌方向反转了。
crazy-eights-told-stacked = 现在要罚摸{ crazy-eights-card-count }。
crazy-eights-told-reshuffled = 打出的牌洗成了新的牌堆。
crazy-eights-told = { Who }{ $deeds }。
crazy-eights-deed-played = 出了{ $card }
crazy-eights-deed-called = 指定了{ $suit }
crazy-eights-deed-drew = { $penalty ->
     [yes] 被罚摸了{ $cards }
    *[no] 摸了{ $cards }
    }
crazy-eights-deed-drew-counted = { $penalty ->
     [yes] 被罚摸了{ crazy-eights-card-count }
    *[no] 摸了{ crazy-eights-card-count }
    }
crazy-eights-deed-passed = 选择过牌
crazy-eights-deed-skipped = 被跳过了
crazy-eights-deed-said-last = 报了只剩一张
crazy-eights-deed-forgot = 忘了报牌
crazy-eights-deed-swapped = 和{ whom }交换了手牌（{ $cards }张换{ $count }张）

crazy-eights-outcome = { Who }打出最后一张{ $card }，得{ crazy-eights-score }。
crazy-eights-outcome-blocked = 谁都出不了牌。{ $group }的手牌分最低，得{ crazy-eights-score }。
crazy-eights-outcome-no-score = 谁都出不了牌，无人得分。
crazy-eights-ending-held = { Who }还剩{ $cards }。
crazy-eights-ending-worth = { $cards }（{ crazy-eights-score }）

crazy-eights-hint-play = 出{ $card }。
crazy-eights-hint-call = 指定{ $suit }。
crazy-eights-hint-draw = 摸牌。
crazy-eights-hint-pass = 过。
crazy-eights-hint-swap = 和{ whom }换牌。
crazy-eights-hint-last = 先报牌。
crazy-eights-why-nothing-fits = 你手里没有能出的牌。
crazy-eights-why-goes-out = 这是你的最后一张！
crazy-eights-why-only-fit = 别的都出不了。
crazy-eights-why-saves-eight = 把8留着救急。
crazy-eights-why-best-odds = 差别不大，但这样胜算最高。
crazy-eights-why-sheds-card = 有牌可出，手里每多一张就得多出一张。
crazy-eights-why-more-suits = 剩下的牌能跟更多花色。
crazy-eights-why-plays-out = 把看不到的牌按各种可能都试一遍，这样平均得分明显更高。
crazy-eights-why-hits-next = 能拖住只有{ crazy-eights-card-count }的{ whom }。
crazy-eights-why-next-lacks = 下家是{ Who }，上次就卡在{ $suit }上。
crazy-eights-why-sheds = 这张值{ crazy-eights-score }，而{ whom }只剩{ crazy-eights-card-count }了。
crazy-eights-why-keeps = 你还有{ crazy-eights-card-count }是{ $suit }，可以接着出。
crazy-eights-why-scarce = { $count ->
     [0] 别人很难跟{ $suit }：已经全露面了。
    *[other] 别人很难跟{ $suit }：只有{ $count }张没露面。
    }
crazy-eights-why-calls-last = 不报牌就出，要罚摸两张。
crazy-eights-why-takes-stack = 你没有2，只能摸{ crazy-eights-card-count }。
crazy-eights-why-passes-stack = 这样就把{ crazy-eights-card-count }传给了{ whom }。
crazy-eights-why-takes-hand = 能换到{ whom }的{ crazy-eights-card-count }，是对手里最少的。
crazy-eights-why-keeps-hand = 出7会换来更多的牌。

crazy-eights-preset-party = 派对
    .help = 规则全开，一局定胜负
crazy-eights-preset-quick = 快速游戏：{ $winning_score }分
crazy-eights-preset-single-hand = { crazy-eights-drawn-single-hand }
crazy-eights-preset-house-rules = 经典特殊规则
