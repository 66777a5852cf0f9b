## Hearts

hearts-title = ハーツ
hearts-drawn-goal = { $score }点で終了・最少点の勝ち
hearts-drawn-goal-single = 最少点の勝ち
hearts-drawn-pass = { $way ->
     [left] 左へ渡す
     [right] 右へ渡す
    *[across] 向かいへ渡す
    }
hearts-drawn-to = { $name }へ
hearts-drawn-broken = ハートブレイク
hearts-drawn-unbroken = ブレイク前
hearts-drawn-from = { $name }から
hearts-drawn-gave = 渡した札
hearts-drawn-passed = { $count }枚渡した
hearts-drawn-moon = ムーン達成！
hearts-drawn-shot = { $name }がムーン達成！
hearts-drawn-took-queen = { $name }がQを取った
