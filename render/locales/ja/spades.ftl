spades-title = スペード
spades-drawn-hand-of = ラウンド { $number }/{ $count }
spades-drawn-no-bid = ビッド前
spades-drawn-taken = 獲得 { $taken }/{ $bid }
spades-drawn-on-nil = { $taken ->
     [0] ニル
    *[other] ニル 獲得{ $taken }
    }
spades-drawn-bid = { $bid ->
     [0] ニルをビッド
    *[other] { $bid }をビッド
    }
spades-drawn-nil = ニル
spades-drawn-score = 得点
spades-drawn-tricks = 獲得
spades-drawn-bags = バッグ
spades-drawn-total = ビッドの合計
spades-drawn-trumps = 切り札
spades-drawn-unbroken = まだリード不可
spades-drawn-broken = リード可

spades-drawn-all-made = 両チームともビッド達成
spades-drawn-one-missed = 片方のチームがビッド失敗
spades-drawn-both-missed = 両チームともビッド失敗
spades-sum-before = 前ラウンドまで
spades-sum-contract = ビッド{ $bid }、獲得{ $taken }
spades-sum-nil = ニル成功（{ $name }）
spades-sum-nil-failed = ニル失敗（{ $name }）
spades-sum-bags = バッグ{ $new }個、累計{ $total }個
spades-sum-extra = 余分なトリック
spades-sum-penalty = バッグ{ $paid }個の減点、残り{ $left }個
