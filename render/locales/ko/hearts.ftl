## Hearts

hearts-title = 하트
hearts-drawn-goal = { $score }점 종료, 최저점 승리
hearts-drawn-goal-single = 최저 점수 승리
hearts-drawn-pass = { $way ->
     [left] 왼쪽으로
     [right] 오른쪽으로
    *[across] 맞은편으로
    }
hearts-drawn-to = { $name } 님에게
hearts-drawn-broken = 하트 브레이크
hearts-drawn-unbroken = 브레이크 전
hearts-drawn-from = 보낸 이: { $name }
hearts-drawn-gave = 넘긴 카드
hearts-drawn-passed = { $count }장 넘김
hearts-drawn-moon = 슛 더 문!
hearts-drawn-shot = { $name } 님 슛 더 문!
hearts-drawn-took-queen = 퀸을 가져간 사람: { $name }
