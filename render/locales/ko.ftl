drawn-your-turn = 내 차례!
drawn-to-play = 님 차례
drawn-game-over = 게임 종료
drawn-hand-over = { $number }번째 판 종료
drawn-first-to = 목표 { $score }점

drawn-ai = AI
drawn-nameless = 플레이어
drawn-open-seat = 빈자리
drawn-points = { $count }점
drawn-pairs = { $count }쌍

drawn-drew = { $count }장 뽑음
drawn-passed = { $drawn ->
     [0] 패스
    *[other] { $drawn }장 뽑고 패스
    }

drawn-you-win = 이겼어요!
drawn-draw = 무승부!
drawn-wins = { $names } 승리!
drawn-shared-win = { $count }명 공동 승리!
drawn-quote = “{ $saying }”

drawn-portraits = 캐릭터
drawn-backs = 카드 뒷면
back-rocket = 로켓
back-crown = 왕관
back-whale = 고래
back-bee = 꿀벌
back-dragon = 용
back-blossom = 꽃
back-forest = 숲
back-moon = 달
back-fox = 여우
back-melon = 수박
back-knight = 나이트
back-coffee = 커피

concentration-title = 짝 맞추기
concentration-drawn-goal = 짝이 많으면 승리
concentration-drawn-flipped = { $position }번 뒤집음
concentration-drawn-found = { $card } 찾음
concentration-drawn-missed = 꽝

crazy-eights-title = 크레이지 에이트
crazy-eights-drawn-played = { $drawn ->
     [0] { $card } 냄
    *[other] { $drawn }장 뽑고 { $card } 냄
    }
crazy-eights-drawn-reversed = { $card } 방향 전환
crazy-eights-drawn-called = { crazy-eights-drawn-suit } 선언
crazy-eights-drawn-skipped = 한 번 쉼
crazy-eights-drawn-last-card = 원 카드!
crazy-eights-drawn-blocked = 막힘: 아무도 못 내요
crazy-eights-drawn-went-out = { $name } 님이 다 냈어요
crazy-eights-drawn-out = 끝!
crazy-eights-drawn-suit = { $suit ->
     [clubs] 클로버
     [diamonds] 다이아
     [hearts] 하트
    *[spades] 스페이드
    }

frogs-title = 연못의 개구리
frogs-drawn-led = 리드
frogs-drawn-spade-jack = J♠
frogs-drawn-played = { $card } 냄
frogs-drawn-took = 트릭 획득 { $points }
frogs-drawn-partners = { $one } & { $other }
frogs-drawn-last-trick = 지난 트릭
frogs-drawn-took-last-trick = 마지막 트릭: { $name }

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

old-maid-title = 도둑잡기
old-maid-drawn-goal = { $count ->
     [1] 도둑을 피하세요
    *[other] 도둑 { $count }번이면 종료
    }
old-maid-drawn-safe = 탈출!
old-maid-drawn-winner = 승리!
old-maid-drawn-you-offer = 내가 내민 패
old-maid-drawn-offers = { $name } 님의 패
old-maid-drawn-took = { $name }에게서 뽑음
old-maid-drawn-took-card = { $card } 뽑음
old-maid-drawn-paired = { $card } 짝 완성
old-maid-drawn-you-gave = { $card } 넘겨줌
old-maid-drawn-loser = 도둑은 { $name } 님!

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

drawn-standings = 순위
drawn-podium = 최종 순위
drawn-more = 외 { $count }명
drawn-night-points = { $count }점
