go-fish-title = ゴーフィッシュ
go-fish-drawn-goal = セット数で勝負
go-fish-drawn-first-to = { $count }セット先取
go-fish-drawn-books = { $count }セット
go-fish-drawn-ranks = { $rank ->
     [two] 2
     [three] 3
     [four] 4
     [five] 5
     [six] 6
     [seven] 7
     [eight] 8
     [nine] 9
     [ten] 10
     [jack] J
     [queen] Q
     [king] K
    *[ace] A
    }
go-fish-drawn-ask = { go-fish-drawn-ranks }ある？
go-fish-drawn-answer = { $count ->
     [0] ないよ！
    *[other] はい、{ $count }枚！
    }
go-fish-drawn-lucky = 釣れた！
go-fish-drawn-all-made = 全セット完成
go-fish-drawn-asked = { $name }に{ go-fish-drawn-ranks }を要求
go-fish-drawn-asked-briefly = { $name }、{ $card }？
go-fish-drawn-asked-you = あなたに{ go-fish-drawn-ranks }を要求
go-fish-drawn-took-yours = あなたの{ $cards }を獲得
go-fish-drawn-took-yours-counted = あなたの{ $count }枚を獲得
go-fish-drawn-got = { $cards }を獲得
go-fish-drawn-got-from = { $name }の{ $cards }を獲得
go-fish-drawn-cards = { $count }枚
