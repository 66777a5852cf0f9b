war-title = 战争
war-drawn-goal = 赢下全部52张
war-drawn-tie = 同点就开战
war-drawn-cards = { $count }张
war-drawn-battle = 第{ $number }次对决
war-drawn-war = { $depth ->
     [1] 开战！
     [2] 二连战！
     [3] 三连战！
    *[other] { $depth }连战！
    }
war-drawn-flipped = { $down ->
     [0] 翻出{ $card }
    *[other] 扣{ $down }张，翻{ $card }
    }
war-drawn-took = 赢得{ $count }张
war-drawn-chart = { $count }次对决的牌数走势
war-drawn-lost = { $count ->
     [1] 输掉{ $card }
    *[other] 输掉{ $count }张
    }
