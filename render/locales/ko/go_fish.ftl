go-fish-title = 고 피시
go-fish-drawn-goal = 세트가 많으면 승리
go-fish-drawn-first-to = 목표 { $count }세트
go-fish-drawn-books = { $count }세트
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
go-fish-drawn-ask = { go-fish-drawn-ranks } 있어요?
go-fish-drawn-answer = { $count ->
     [0] 고 피시!
    *[other] 네, { $count }장!
    }
go-fish-drawn-lucky = 월척이다!
go-fish-drawn-all-made = 모든 세트 완성
go-fish-drawn-asked = { $name }에게 { go-fish-drawn-ranks } 요청
go-fish-drawn-asked-briefly = { $name }, { $card }?
go-fish-drawn-asked-you = 나에게 { go-fish-drawn-ranks } 요청
go-fish-drawn-took-yours = 내 { $cards } 가져감
go-fish-drawn-took-yours-counted = 내 카드 { $count }장 가져감
go-fish-drawn-got = { $cards } 받음
go-fish-drawn-got-from = { $name }에게 { $cards } 받음
go-fish-drawn-cards = { $count }장
