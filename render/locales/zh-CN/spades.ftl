spades-title = 黑桃王
spades-drawn-hand-of = 第{ $number }局，共{ $count }局
spades-drawn-no-bid = 还没叫墩
spades-drawn-taken = 叫{ $bid } 赢{ $taken }
spades-drawn-on-nil = { $taken ->
     [0] 零墩
    *[other] 零墩 赢{ $taken }
    }
spades-drawn-bid = { $bid ->
     [0] 叫零墩
    *[other] 叫{ $bid }墩
    }
spades-drawn-nil = 零
spades-drawn-score = 分数
spades-drawn-tricks = 墩数
spades-drawn-bags = 袋
spades-drawn-total = 叫墩合计
spades-drawn-trumps = 将牌
spades-drawn-unbroken = 还不能领出
spades-drawn-broken = 可以领出

spades-drawn-all-made = 双方都完成了叫墩
spades-drawn-one-missed = 一方未完成叫墩
spades-drawn-both-missed = 双方都未完成叫墩
spades-sum-before = 本局之前
spades-sum-contract = 叫{ $bid }墩，赢{ $taken }墩
spades-sum-nil = 零墩成功（{ $name }）
spades-sum-nil-failed = 零墩失败（{ $name }）
spades-sum-bags = 新增{ $new }袋，累计{ $total }袋
spades-sum-extra = 多赢的墩
spades-sum-penalty = 满{ $paid }袋扣分，剩{ $left }袋
