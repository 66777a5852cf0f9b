## Hearts

hearts-title = 红心大战
hearts-drawn-goal = { $score }分结束，最低分胜
hearts-drawn-goal-single = 最低分胜
hearts-drawn-pass = { $way ->
     [left] 向左传
     [right] 向右传
    *[across] 传给对家
    }
hearts-drawn-to = 传给{ $name }
hearts-drawn-broken = 红桃已破
hearts-drawn-unbroken = 红桃未破
hearts-drawn-from = 来自{ $name }
hearts-drawn-gave = 你传出
hearts-drawn-passed = 传了{ $count }张
hearts-drawn-moon = 全收！
hearts-drawn-shot = { $name }全收！
hearts-drawn-took-queen = { $name }收下黑桃Q
