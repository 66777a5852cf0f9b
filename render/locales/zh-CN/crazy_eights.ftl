crazy-eights-title = 疯狂八点
crazy-eights-drawn-single-hand = 一局定胜负
crazy-eights-drawn-played = { $drawn ->
     [0] 出了{ $card }
    *[other] 摸{ $drawn }张，出{ $card }
    }
crazy-eights-drawn-reversed = 用{ $card }反转
crazy-eights-drawn-called = 指定{ crazy-eights-drawn-suit }
crazy-eights-drawn-skipped = 被跳过
crazy-eights-drawn-last-card = 只剩一张！
crazy-eights-drawn-next = 下一个
crazy-eights-drawn-swap = 换牌！
crazy-eights-drawn-swapped = 和{ $name }换牌
crazy-eights-drawn-forgot = 忘了报牌！
crazy-eights-drawn-big-stack = 哎哟！
crazy-eights-drawn-blocked = 僵局：没人能出牌
crazy-eights-drawn-went-out = { $name }出完了
crazy-eights-drawn-out = 出完！
crazy-eights-drawn-suit = { $suit ->
     [clubs] 梅花
     [diamonds] 方块
     [hearts] 红桃
    *[spades] 黑桃
    }
