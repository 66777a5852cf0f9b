table-running = 자동 진행 중.
table-how-to-stop = **{ button-stop }**로 멈춰요.
table-wait = 잠시만요.

table-new-hand = { $number }번째 판의 카드를 돌렸어요.
table-forced = 둘 수 있는 수가 하나뿐이라 평소 속도에 맞춰 자동으로 둘게요.
table-tip = **팁:** { $tip }
ending-of-hand = **{ $number }번째 판:** { $outcome }

button-more = 더 보기
button-own-panel = 내 패널
button-details = 자세히
button-last-hand = 지난 판
button-stop = 멈추기
button-stop-tips = 팁 끄기
reply-tips-off = 팁을 껐어요. `/profile`에서 다시 켤 수 있어요.
reply-not-running = 내 쪽은 자동 진행 중이 아니에요. 상대 쪽은 상대만 멈출 수 있어요.
reply-no-last-hand = 아직 첫 판이에요.

cards-of-suit = { suit } { $ranks }
