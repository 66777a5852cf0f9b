people-organisers = <@&{ $role }> 역할은 운영진처럼 테이블을 관리할 수 있어요.
people-no-organisers = 주최자 역할은 운영진처럼 테이블을 관리할 수 있어요. 이 서버에는 아직 없어요.
people-pick-role = 주최자 역할
people-about-nicknames = 서버 별명만 쓰면 `/profile`에서 정한 이름은 여기서 쓰이지 않아요.
people-nicknames = { $is_on ->
     [yes] 서버 별명만 쓰기: 켜짐
    *[no] 서버 별명만 쓰기: 꺼짐
    }
people-commands =
    `/remove` 이 채널의 테이블에서 내보내기
    `/bar` 이 서버에서 봇 이용 금지(`/unbar` 명령어로 해제)
    `/reset-leaderboard` 순위표 초기화
    어느 테이블이든 시작하거나 설정하거나 `/end` 명령어로 닫을 수도 있어요.
people-barred = **이용 금지({ $count }명):** { $names }

command-moderate = 운영진: 이용 금지 목록을 보고, 서버 별명만 쓰게 해요
command-remove = 운영진: 이 채널의 테이블에서 멤버를 내보내요
command-bar = 운영진: 이 서버에서 멤버의 Card Night 이용을 금지해요
command-unbar = 운영진: 멤버의 이용 금지를 풀어요
command-reset-leaderboard = 운영진: 순위표를 초기화해요
    .game = 초기화할 게임. 기본은 전체
moderation-whom = 대상 멤버
moderation-removed = <@{ $user }> 님을 테이블에서 내보냈어요. 방장이 초대해야 돌아올 수 있어요.
moderation-barred = <@{ $user }> 님의 이용을 금지하고 이 서버의 테이블에서 내보냈어요. `/unbar` 명령어로 풀 수 있어요.
moderation-unbarred = <@{ $user }> 님은 이제 다시 플레이할 수 있어요.
moderation-not-barred = <@{ $user }> 님은 이용 금지 상태가 아니에요. 목록은 `/moderate`에 있어요.
stats-not-a-member = 이 서버에 없는 사람이라 전적을 볼 수 없어요.

reset-one = { $game } 순위표를 초기화할까요?
reset-all = 이 서버의 순위표를 모두 초기화할까요?
reset-about = 순위와 레이팅이 초기화돼요. 각자의 게임 수, 승리, 연승은 남아요. **되돌릴 수 없어요.**
reset-confirm = 순위표 초기화
reset-cancel = 취소
reset-done = 초기화했어요. 다음 게임부터 새 순위표에 올라가요.
reset-kept = 초기화하지 않았어요.
