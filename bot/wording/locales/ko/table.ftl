table-hand-number = { $number }번째 판
table-turn = { $who ->
     [you] 내 차례예요.
    *[other] { $who } 님 차례예요.
    }
table-where-cards-are = **{ button-my-hand }** 버튼을 눌러 카드를 보고 플레이하세요.
table-covered = **AI가 대신 플레이 중이에요.** 직접 하려면 **{ button-come-back }** 버튼을 누르세요.
table-no-pictures = 여기서는 파일 첨부 권한이 없어서 글로 진행해요.
table-sealed = 섞은 순서 봉인 코드: { $fingerprint }
table-hint = **힌트:** { $advice }
table-not-seated = 이제 이 테이블에 내 자리가 없어요.

news-declined = { $name } 님은 못 온대요.
news-invitation-expired = { $name } 님에게 보낸 초대가 만료됐어요.
news-left = { $name } 님이 나갔어요.
news-took-seat = { $name } 님이 자리를 이어받았어요.
news-replaced = { $name } 님의 자리는 이제 끝까지 AI가 맡아요.
news-removed = 운영진이 { $name } 님을 테이블에서 내보냈어요.
news-gave-way = 플레이하는 사람이 없어서 다른 테이블에 자리를 내줬어요.
news-resumed = { $name } 님이 게임을 다시 열었어요.
news-ended = { $name } 님이 테이블을 닫았어요.
news-abandoned = 모두 나가서 테이블을 닫았어요.
news-expired = 아무도 돌아오지 않아 테이블을 닫았어요.
news-idle = 플레이하는 사람이 없어서 게임을 보관했어요.
news-channel-gone = 채널이 사라져서 테이블을 치웠어요.
news-thread-locked = 스레드가 잠겨서 테이블을 치웠어요.
news-no-access = 그곳의 채널 보기 또는 메시지 보내기 권한이 없어져서 테이블을 치웠어요.
news-time-up = 시간이 다 돼서 지금 점수로 마쳐요.
news-called-off = 이 게임은 취소됐어요.
news-bot-removed = 제가 서버에서 나가게 돼 테이블을 치웠어요.

reminder-notice = { $player } 님, { $game }에서 차례가 왔어요.
reminder-ai-steps-in = { $player } 님, { $game }에서 기다리고 있어요. { $when } AI가 대신해요.
reminder-put-away = { $player } 님, { $game }에서 기다리고 있어요. { $when } 게임이 보관돼요.
reminder-where = 테이블은 { $channel }에 있어요.
reminder-covered = { $player } 님, { $game }에서 AI가 대신 플레이 중이에요.

question-which-seat = 누구의 자리를 이어받을까요?
question-which-absentee = 누구의 자리를 끝까지 AI에게 맡길까요?
question-which-game = 여기서 어느 게임을 이어 할까요?
    .answer = { $game }, { $number }번째 판

ending-next-deal = 곧 다음 판이 시작돼요.
ending-winner = { $who ->
     [you] 내가 이겼어요!
    *[other] { $who } 님 승리!
    }
ending-team-wins = { $names } 팀 승리!
ending-shared-win = { $names } 공동 승리!
ending-draw = 무승부!
ending-score = { $names }: { $score }
ending-remark = { $name }: “{ $remark }”
ending-how-to-resume = 참가자는 { $days }일 동안 **{ button-resume }** 버튼이나 `/resume` 명령어로 이어 할 수 있어요.

series = **{ $count }게임까지의 승수:** { $scores }
series-score = { Who } { $wins }승
series-which-game = 다음엔 뭘 할까요? 다른 참가자도 초대되고 승수는 이어져요.
series-pick-game = 게임 고르기
series-no-other-game = 모두 함께할 수 있는 다른 게임이 없어요. **{ button-rematch }** 버튼으로 한 번 더 해요.
