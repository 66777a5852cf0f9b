war-title = 戦争
war-drawn-goal = 52枚取れば勝ち
war-drawn-tie = 同じ数字で戦争
war-drawn-cards = { $count }枚
war-drawn-battle = バトル{ $number }
war-drawn-war = { $depth ->
     [1] 戦争！
     [2] ダブル戦争！
     [3] トリプル戦争！
    *[other] 戦争×{ $depth }！
    }
war-drawn-flipped = { $down ->
     [0] { $card }をめくった
    *[other] { $down }枚伏せて{ $card }
    }
war-drawn-took = { $count }枚獲得
war-drawn-chart = { $count }バトルの枚数の推移
war-drawn-lost = { $count ->
     [1] { $card }を取られた
    *[other] { $count }枚取られた
    }
