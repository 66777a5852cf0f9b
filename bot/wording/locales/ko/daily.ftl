command-daily = 오늘의 한 판: 모두 같은 카드로 겨루는 짧은 게임

daily-heading = 오늘의 한 판: { $game }
daily-invitation = 모두 같은 카드로 같은 상대와 겨뤄요. 기회는 한 번이고, 게임은 나에게만 보여요.
daily-under-way = 하던 게임이 있어요. **{ daily-button-play }** 버튼으로 이어 가세요.
daily-tried = 오늘은 이미 도전했어요.
daily-no-result = 이 게임은 결과 없이 끝났어요.
daily-next = 다음 도전: <t:{ $at }:R>

daily-button-play = 도전
daily-button-share = 공유
daily-button-today = 오늘의 한 판
daily-button-winner = 1위 게임 보기
daily-button-own = 내 게임 다시 보기

daily-ahead = { $score } 차 승리
daily-behind = { $score } 차 패배
daily-level = 무승부
daily-place = { $count }명 중 { $place }위
daily-hard = 고수 AI가 내 자리였다면: { $result }
daily-streak = { $count }일 연속
daily-unlisted = 순위표에서 빠져 있어서 다른 사람에게는 내 순위가 안 보여요.
daily-shared-by = <@{ $user }> 님이 오늘의 한 판({ $game })에 도전했어요.

daily-nobody-yet = 아직 끝낸 사람이 없어요.
daily-finished = { $count }명 완료
daily-line = `{ $place }` { $name } · { $result }
daily-ranking = 가장 잘한 상대와의 점수 차로 순위를 매겨요. 차이가 같으면 공동 순위예요.
daily-yesterday = 어제: { $game }
daily-winners = { $count ->
     [1] 🏆 1위: { $names }
    *[other] 🏆 공동 1위: { $names }
    }
daily-more = 그 외 { $count }명

settings-section-daily = 오늘의 한 판
daily-settings-zone = 매일 자정({ $zone })에 새 판이 열려요. 시간대는 **{ settings-section-nights }**에서 바꿔요.
daily-settings-posted = 어제의 1위를 <#{ $channel }> 채널에 올려요.
daily-settings-not-posted = 어제의 1위를 올리지 않아요.
daily-settings-pick = 1위를 올릴 채널…
daily-settings-stop = 그만 올리기

refusal-sealed = 아직 이 판에 도전 중인 사람이 있어서 힌트, 다시 보기, 기록 파일은 쓸 수 없어요. <t:{ $at }:R> 공개돼요.
refusal-not-in-daily = 오늘의 한 판에서는 할 수 없어요. 오늘 판은 `/daily` 명령어로 여세요.
refusal-daily-tried = 오늘은 이미 도전했어요. 다음 판은 <t:{ $at }:R> 열려요.
refusal-daily-over = 이미 지난 날의 판이에요. 오늘 판은 `/daily` 명령어로 여세요.
refusal-daily-unavailable = 오늘의 게임이 더는 설치돼 있지 않아요. 다음 판은 <t:{ $at }:R> 열려요.
refusal-daily-no-result = 그날의 결과가 없어요. 오늘 판은 `/daily` 명령어로 여세요.
refusal-daily-shared = 이미 공유한 결과예요. 새 판은 매일 열려요.
refusal-daily-cannot-post = <#{ $channel }> 채널에 글을 올릴 수 없어요. 채널 보기와 메시지 보내기 권한을 주거나 다른 채널을 골라 주세요.
