go-fish-title = 钓鱼
go-fish-drawn-goal = 套数最多者胜
go-fish-drawn-first-to = 先凑{ $count }套胜
go-fish-drawn-books = { $count }套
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
go-fish-drawn-ask = 有{ go-fish-drawn-ranks }吗？
go-fish-drawn-answer = { $count ->
     [0] 钓鱼去！
    *[other] 有，{ $count }张！
    }
go-fish-drawn-lucky = 钓到了！
go-fish-drawn-all-made = 所有牌都成套了
go-fish-drawn-asked = 向{ $name }要{ go-fish-drawn-ranks }
go-fish-drawn-asked-briefly = { $name }，{ $card }？
go-fish-drawn-asked-you = 向你要{ go-fish-drawn-ranks }
go-fish-drawn-took-yours = 要走你的{ $cards }
go-fish-drawn-took-yours-counted = 要走你{ $count }张
go-fish-drawn-got = 要到{ $cards }
go-fish-drawn-got-from = 要到{ $name }的{ $cards }
go-fish-drawn-cards = { $count }张
