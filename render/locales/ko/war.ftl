war-title = 전쟁
war-drawn-goal = 52장을 모두 따세요
war-drawn-tie = 비기면 전쟁
war-drawn-cards = { $count }장
war-drawn-battle = { $number }번째 전투
war-drawn-war = { $depth ->
     [1] 전쟁!
    *[other] { $depth }연속 전쟁!
    }
war-drawn-flipped = { $down ->
     [0] { $card } 뒤집음
    *[other] { $down }장 깔고 { $card }
    }
war-drawn-took = { $count }장 획득
war-drawn-chart = 전투 { $count }번 동안의 카드 수
war-drawn-lost = { $count ->
     [1] { $card } 잃음
    *[other] { $count }장 잃음
    }
