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
go-fish-drawn-asked = { $count ->
     [0] { $name }에게 { go-fish-drawn-ranks } 요청
    *[other] { $name }에게 { go-fish-drawn-ranks } 받음
    }
go-fish-drawn-answer = { $count ->
     [0] 고 피시!
    *[other] 네, { $count }장!
    }
go-fish-drawn-lucky = 월척이다!
go-fish-drawn-all-made = 모든 세트 완성
