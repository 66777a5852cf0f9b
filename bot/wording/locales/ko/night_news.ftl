night-button-start-now = 지금 시작
night-button-standings = 순위표

night-time-shared = 이 시간은 모두가 똑같이 나눠 쓰고, 다 쓰면 한 수에 { $seconds }초예요.
night-unrated = 이 게임은 짧아서 레이팅에 반영되지 않아요. 대회 점수는 그대로 받아요.
news-played-out = 시간이 다 돼서 AI가 모두를 대신해 게임을 끝냈어요.
night-table-points = **대회 점수:** { $points }
night-sitting-out = 순위표에서 **{ button-join }** 버튼을 누를 때까지 쉬는 사람: { $names }
night-judges = 이번 대회의 심판을 봐서 우승할 수 없는 사람: { $names }
night-win-withheld = 플레이가 막혔거나 서버를 떠난 사람이 있어요. 운영진은 그 사람이 얻을 수 있었던 최고 점수를 넘어야 우승할 수 있어요.
night-walkover = 끝까지 남은 { $name } 님이 치르지 못한 라운드의 점수를 받아요.

night-nobody-wins = 이번 대회에는 우승자가 없어요.
night-not-started = 아무도 **{ button-start }** 버튼을 누르지 않아 대회가 닫혔어요.
night-no-channel = 채널이 삭제되어 이번 대회는 취소됐어요.
night-too-few-able = 다른 대회에 참가 중이거나 스레드에 글을 쓸 수 없는 사람이 많아 대회를 시작하지 못했어요.
night-moved = 카드 대회 일정이 바뀌었어요: { $time }

night-start-question = 이 대회는 { $time }에 열릴 예정이라 참가자가 없을 수도 있어요. 지금 시작할까요?
night-left-for-good = 대회에서 나왔어요. 점수는 남아 있어요.
night-left-table = 이 게임에서 나와서 이번 라운드 점수는 없어요. 순위표에서 **{ button-leave }** 버튼을 누르지 않으면 다음 라운드에 자리를 받아요.
night-left-last-table = 이 게임에서 나와서 이번 라운드 점수는 없어요. 마지막 라운드이고, 이전 점수는 남아 있어요.

nights-heading = 카드 대회
night-under-way = 진행 중

refusal-night-own-game = 자기 게임의 심판은 볼 수 없어요. 이 대회에 참가하지 않은 운영진만 할 수 있어요.
refusal-night-break-needed = 쉬는 사람이 아직 **{ button-join }** 버튼을 누를 수 있어서, 참가자는 이번 휴식을 건너뛸 수 없어요.
refusal-night-elsewhere = 다른 대회에 참가 중이에요. 먼저 거기서 **{ button-leave }** 버튼을 누르거나 끝날 때까지 기다려 주세요: { $url }
refusal-night-cannot-write = 테이블은 스레드에 있는데, 여기서 { permission-send_messages_in_threads } 권한이 없어요. 운영진이 줄 수 있어요.
refusal-night-too-few-able = 지금 플레이할 수 있는 사람이 두 명 필요해요. 일부 참가자는 다른 대회에 있거나 여기 스레드에 글을 쓸 수 없어요.

refusal-removed-from-game = 이 게임에서 퇴장당해 돌아올 수 없어요. `/play` 명령어로 내 테이블을 열 수 있어요.
refusal-started-by-invitation = 이 게임은 초대 전용이고 이미 시작됐어요. `/play` 명령어로 내 테이블을 열 수 있어요.
moderation-removed-from-game = <@{ $user }> 님을 이 게임에서 내보냈어요. 재대결에는 방장의 초대가 필요해요.
