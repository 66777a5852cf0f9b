slow-button = 느긋한 게임
slow-lobby = 느긋한 게임: 짬이 날 때 두세요. 차례가 오면 알려 드려요.
slow-notice = { $player } 님, { $game }에서 차례가 왔어요. { $date }({ $when })까지 두세요.
slow-deadline = 이번 차례는 { $when } 끝나요.
slow-moved = 느긋한 게임은 전용 스레드에서 해요. 테이블은 이제 <#{ $channel }>에 있어요.

quiet-hours = **방해 금지 시간:** { $start }부터 { $end }까지
quiet-zone = **시간대:** { $zone }
quiet-about = 이 시간에는 느긋한 게임의 알림이 미뤄지고 내 제한 시간도 멈춰요.
quiet-needs-zone = 아직 적용되지 않아요. **{ quiet-form-time_zone }** 버튼으로 지역을 알려 주세요.
quiet-clear = 방해 금지 끄기
quiet-form-quiet_hours = 방해 금지 시간
    .hint = 22-8 또는 23:00-7:30
quiet-form-time_zone = 시간대
    .hint = 가까운 대도시. 예: 서울
refusal-quiet-unreadable = 시작과 끝을 `22-8`, `22:00-7:30`처럼 적어 주세요. 끄려면 `끄기`라고 적으세요.
refusal-quiet-too-long = 방해 금지 시간은 하루 { $limit }시간까지예요. `22-8`, `23:00-7:00`처럼 적어 주세요.

command-games = 내 대기실, 게임, 대회를 내 차례인 것부터 봐요
games-heading = 내 게임
games-none = 여기에는 내 대기실이나 게임이 없어요. `/play` 명령어로 열어 보세요.
games-state =
    .yours = **내 차례**
    .invited = **초대받음**
    .covered = AI가 대신하는 중
    .lobby = 대기 중
    .theirs = 다른 사람 차례
    .put-away = 보관됨
games-ends = { $when } 시간 종료
games-back = 이전
games-more = 더 보기

rating-changes = 레이팅: { $changes }
rating-change = { $name } { $rating } ({ $change })
share-button = 공유
share-by = <@{ $user }> 님이 공유
share-done = 채널에 공유했어요.
share-failed = 여기에 올리지 못했어요. 잠시 후 다시 해 주세요.
