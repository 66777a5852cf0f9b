old-maid-blurb = 1枚引いて、ペアを捨てよう。最後にババを持っていたら負け！
old-maid-score = ババ{ $count }回
old-maid-aim = { $count ->
     [1] ババが残ると負け
    *[other] 誰かが{ old-maid-score }で終了
    }
old-maid-rules =
    ペアにならないのは**ババ**だけ。最後まで残さないようにしましょう！
    - ペアは、配られたときもそろったときも自動で捨てられます。
    - 自分の番に、相手の伏せた手札から**1枚引きます**。何を引いたかは2人にしかわかりません。
    - 次は自分の手札がシャッフルされ、次の人に引かれます。
    - 手札がなくなれば**あがり**です。
    { $count ->
         [1] 最後にババを持っていた人の負けで、ほかの全員が勝ちです。
        *[other] 誰かにババが{ $count }回残るまで続け、回数が一番少ない人の勝ちです。
    }

old-maid-option-maids_to_end = ババの上限
    .help = 誰かにこの回数ババが残るとゲーム終了
old-maid-option-deck = 絵柄
    .help = カードに描かれる絵
    .animals = 動物
    .transportation = 乗り物
    .household = 日用品
    .music = 音楽

old-maid-button-take = { $position }枚目を引く
old-maid-prompt-take = { whom }から1枚引こう。
old-maid-prompt-last = { whom }の最後の1枚を引こう。

old-maid-tip-take = カードは裏向きなので、どれでもOK。ペアは自動で捨てられます。
old-maid-tip-maid = ババはペアになりません。次の人が引いてくれますように！
old-maid-tip-safe = 手札がなくなればあがり。最後の1人にババが残ります。

old-maid-card-count = { $cards }枚
old-maid-shown-offer = { Who }が{ old-maid-card-count }を裏向きで差し出しています。
old-maid-shown-hand = あなたの手札：{ $cards }。
old-maid-shown-seat = { Who }：{ $facts }。
old-maid-fact-holds = { $cards ->
     [0] あがり
    *[other] { old-maid-card-count }
    }
old-maid-fact-paired = ペア：{ $pairs }
old-maid-fact-pair = { $count ->
     [1] { $picture }
    *[other] { $picture }2組
    }

old-maid-card-spelled = { $picture }
old-maid-card-maid = ババ{ $symbol }
old-maid-told-dealt = 配られたペアを捨てた。
old-maid-told-took = { Who }が{ whom }から{ $card }を引いた。
old-maid-told-took-unseen = { Who }が{ whom }から1枚引いた。
old-maid-told-paired = { Who }が{ whom }から{ $card }を引いて、そろった！
old-maid-told-paired-unseen = { Who }が{ whom }から1枚引いて、{ $card }がそろった。
old-maid-told-safe = { Who }があがり！
old-maid-told-all-safe = { $group }があがり！
old-maid-outcome = ババが残ったのは{ Who }！

old-maid-preset-single-hand = 1ラウンド勝負
