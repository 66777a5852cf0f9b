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

drawn-standings = 순위
drawn-podium = 최종 순위
drawn-more = 외 { $count }명
drawn-night-points = { $count }점

drawn-led = 리드
drawn-played = { $card } 냄
drawn-took-trick = 트릭 획득
drawn-took-and-led = 획득 후 { $card }
drawn-scored-trick = 트릭 획득 { $points }
drawn-scored-and-led = { $points }, 리드 { $card }
drawn-took-last-trick = 마지막 트릭: { $name }
drawn-last-trick = 지난 트릭
