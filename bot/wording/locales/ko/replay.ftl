replay-heading = { $game } 다시 보기
replay-hand = { $last }판 중 { $number }번째
replay-move = { $last }수 중 { $number }번째
replay-deal = 처음 받은 패
replay-holds = { $name } 님의 패: { $cards }.
replay-film-alt = 카드를 모두 펼친 채 끝까지 진행되는 { $game } 애니메이션.

replay-back = 이전
replay-next = 다음
replay-end-of-hand = 이 판 끝으로
replay-end-of-game = 게임 끝으로
replay-previous-hand = 이전 판
replay-film-of-hand = 마지막 판 GIF
replay-film-of-game = 게임 GIF
replay-pick-move = 원하는 수로 이동
replay-pick-hand = 원하는 판으로 이동

record-about = 이 파일에는 게임의 시드와 모든 수가 담겨 있고, 이름은 없어요. 식별 코드(`{ $fingerprint }`)는 첫 판부터 **{ button-rules }**에 보이던 것과 같아요.
record-how-to-check = Card Night를 설치했다면 누구나 검증할 수 있어요: `cardnight verify { $file }`
