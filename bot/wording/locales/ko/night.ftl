command-night = 카드 대회를 열어요: 2~100명이 짧은 게임으로 겨루고 시상까지
    .game = 모든 라운드에 할 게임. 기본은 라운드마다 다른 게임
    .rounds = 라운드 수. 기본은 3
    .starts = 시작 시각. 예: 20:00, 금요일 20:00, 2시간 후. 기본은 시작 버튼을 누를 때
    .weekly = 매주 같은 시각에 다시 열기

night-title = 카드 대회
night-thread-name = 카드 대회 · { $number }번 테이블
night-event = 함께하려면 <#{ $channel }> 채널의 모집 글에서 { button-join } 버튼을 누르세요.

night-button-place = 내 순위
night-button-reminder = 알림 켜기/끄기
night-button-skip = 휴식 건너뛰기
night-button-remove = 참가자 내보내기
night-button-call-off = 대회 취소
night-button-this-week = 이번 주만
night-button-every-week = 매주 모두
night-button-again = 대회 또 열기
night-button-open = 대회로 가기

night-many-games = 라운드마다 다른 게임
night-rounds = { $count }라운드
night-weekly = 매주
night-starts-at = { $time }({ $soon })에 시작해요. **{ button-join }** 버튼을 눌러 함께하세요.
night-starts-by-hand = **{ button-join }** 버튼을 눌러 함께하세요. 다 모이면 <@{ $organiser }> 님이 **{ button-start }** 버튼을 눌러요.
night-anyone-starts = 주최자가 없으면 { $soon } 참가자 누구나 시작할 수 있어요.
night-organiser = 주최자: <@{ $organiser }>
night-signed-up = { $count }명 신청
night-more = 그 외 { $count }명
night-reminder = 카드 대회가 { $soon } 시작해요.

night-round = { $number }/{ $of } 라운드: { $game }
night-setting-up = 테이블을 준비하고 있어요…
night-your-table = { $people } 님, 이 테이블이에요.
night-time-limit = 제한 시간은 { $soon } 끝나요.
night-break = **잠깐 쉬어 가요.** { $number }/{ $of } 라운드는 { $soon } 시작해요.
night-points = 테이블 1위는 { $first }점, 꼴찌는 { $last }점을 받아요. 동점이면 더 강한 상대를 만난 쪽이 앞서요.
night-rank = { $points ->
     [0] { $name }: 점수 없음.
    *[other] { $place }위: { $name }, { $points }점.
    }
night-your-place = { $points ->
     [0] 얻은 점수가 없어요.
    *[other] { $points }점으로 { $of }명 중 { $place }위예요.
    }
night-no-place = 이번 대회 순위에 내 이름이 없어요.

night-won = { $count ->
     [1] { $names } 님, 대회 우승!
    *[other] { $names } 님, 공동 우승!
    }
night-no-winner = 플레이한 사람이 없어서 이번 대회는 우승자가 없어요.
night-called-off = 이번 대회는 취소됐어요.
night-too-few = 두 명이 모이지 않아 대회를 시작하지 못했어요.
night-missed = 대회가 시작될 때 제가 오프라인이었어요. 미안해요.
night-no-threads = 테이블용 스레드를 만들지 못해 대회가 중단됐어요.
night-next-week = 다음 대회는 { $time }에 열려요.
night-weekly-stopped = 몇 주째 아무도 오지 않아 더는 반복하지 않아요.

night-opened = 모집을 시작하고 참가 신청도 해 뒀어요.
night-opened-for = { $time } 대회의 모집을 시작하고 참가 신청도 해 뒀어요.
night-weekly-in-utc = `/settings`에 서버 시간대가 없어서 UTC 기준으로 반복돼요.
night-joined-other = 여기 이미 열린 대회가 있어서 거기에 참가했어요: { $url }
night-joined-late = 다음 라운드부터 함께해요.
night-will-remind = { $is_on ->
     [yes] 참가 완료! 시작 전에 한 번 알려 드릴게요. **{ night-button-reminder }** 버튼으로 끌 수 있어요.
    *[no] 참가는 그대로이고, 알림은 보내지 않을게요.
    }
night-left = 대회에서 나왔어요. 점수는 남아 있고, **{ button-join }** 버튼으로 돌아올 수 있어요.
night-remove-whom = 누구를 내보낼까요? 순위에서 빠지고 이번 대회에 다시 참가할 수 없어요.
night-removed = <@{ $user }> 님을 대회에서 내보냈어요.
night-call-off-question = 대회를 취소할까요? 게임이 모두 멈추고 우승자도 없어요.

settings-section-nights = 대회
night-settings-zone = `/night` 시각은 **{ $zone }** 시간대 기준이에요.
night-settings-no-zone = 아직 서버 시간대가 없어요. `/night`에 `20:00` 같은 시각을 쓰려면 필요해요.
night-settings-type-zone = 시간대
night-zone-hint = 예: 서울, 뉴욕, UTC+9
night-settings-who = { $is_on ->
     [yes] 운영진과 **{ settings-section-people }**에서 정한 주최자 역할만 대회를 열 수 있어요.
    *[no] 누구나 대회를 열 수 있어요.
    }
night-settings-holders = { $is_on ->
     [yes] 주최자만: 켜짐
    *[no] 주최자만: 꺼짐
    }
stats-nights-won = 🏆 대회 우승: { $count }회

refusal-night-over = 끝난 대회예요. `/night` 명령어로 새로 열 수 있어요.
refusal-night-here = 이 채널에는 그 시각에 이미 대회가 있어요: { $url }
refusal-night-needs-threads = 테이블마다 스레드가 필요한데 여기서는 만들 수 없어요. 채팅 채널에서 `/night` 명령어를 써 보세요.
refusal-night-rounds = 대회는 1라운드부터 { $limit }라운드까지 할 수 있어요.
refusal-nights-by-organisers = 이 서버에서는 주최자와 운영진만 대회를 열어요. 테이블은 `/play` 명령어로 열 수 있어요.
refusal-too-many-nights = 이 서버에 예정된 대회가 벌써 { $limit }개예요. 하나가 끝나거나 취소돼야 해요.
refusal-too-many-own-nights = 내가 잡아 둔 대회가 벌써 { $limit }개예요. 먼저 하나를 취소해 주세요.
refusal-night-organiser-only = 주최자 <@{ $organiser }> 님이나 운영진만 할 수 있어요.
refusal-night-too-few = 대회에는 두 명이 필요해요. 누군가 **{ button-join }** 버튼을 누를 때까지 기다려 주세요.
refusal-night-full = 정원 { $limit }명이 다 찼어요. `/play` 명령어로 내 테이블을 열 수 있어요.
refusal-night-last-round = 마지막 라운드가 시작됐어요. 끝나면 **{ night-button-again }** 버튼이 나와요.
refusal-night-already-in = 이미 이 대회에 참가 중이에요.
refusal-night-not-in = 이 대회에 참가하지 않았어요. **{ button-join }** 버튼으로 신청하세요.
refusal-night-removed = 이 대회에서 퇴장당해 다시 참가할 수 없어요.
refusal-night-not-them = <@{ $user }> 님은 참가자가 아니에요. 참가자 중에서 골라 주세요.
refusal-night-remove-self = 직접 나가려면 **{ button-leave }** 버튼을 누르세요.
refusal-weekly-needs-time = 매주 열려면 시각이 필요해요. `starts`에 `금요일 20:00`처럼 적어 주세요.
refusal-time-unreadable = 시각을 읽지 못했어요. `20:00`, `금요일 20:00`, `2시간 후`처럼 적어 주세요.
refusal-time-which-hour = 오전인지 오후인지 모르겠어요. `08:00`, `20:00`처럼 24시간제로 적어 주세요.
refusal-time-which-date = 어느 쪽이 월이고 일인지 모르겠어요. `2월 1일 20:00`처럼 적어 주세요.
refusal-time-no-hour = 날짜만 있고 시각이 없어요. `금요일 20:00`처럼 적어 주세요.
refusal-time-no-zone = 서버 시간대가 없어서 언제인지 모르겠어요. 서버 관리자가 `/settings`의 **{ settings-section-nights }**에서 정할 수 있어요. 그때까지는 `2시간 후`, `20:00 UTC`처럼 적어 주세요.
refusal-time-skipped = 서머타임이 시작되며 건너뛰는 시각이에요. 다른 시각을 골라 주세요.
refusal-time-twice = 서머타임이 끝나며 두 번 오는 시각이에요. 다른 시각을 골라 주세요.
refusal-time-past = 이미 지난 시각이에요. 더 나중으로 정하거나, 지금 하려면 `starts` 옵션을 비워 두세요.
refusal-time-too-far = { $days }일보다 더 뒤예요. 더 가까운 때로 정해 주세요.
refusal-unknown-zone = 모르는 시간대예요. 가까운 대도시나 `{ $example }` 같은 이름을 적어 보세요.
