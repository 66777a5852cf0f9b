### /season

command-season = 모든 게임을 합친 이번 시즌 순위표와 내 순위를 봐요

season-heading = 시즌: { $season }
season-days-left = { $count ->
     [1] 마지막 날
    *[other] { $count }일 남음
    }
season-final = 최종 순위
season-counting = 집계 중
season-empty = 아직 점수를 얻은 사람이 없어요. `/daily` 명령어로 첫 점수를 올려 보세요.
season-none-of-yours = 아직 점수가 없어요. `/daily` 명령어로 시작하는 게 가장 빨라요.
season-off = 이 서버는 시즌이 꺼져 있어요. 서버 관리자가 `/settings` 명령어로 켤 수 있어요.
season-line = { $name }: { season-points }
season-points = { $count }점
season-yours = 나: { $field }명 중 { $place }위, { season-points }
season-yours-unplaced = 나: { season-points }
season-earned = { $source }: { $sum }
season-source =
    .night = 대회
    .daily = 오늘의 한 판
    .game = 이긴 상대
season-rule =
    .night = 대회 상위 { $best }개: 순위에 따라 각 { $least }점 이상
    .daily = 오늘의 한 판 상위 { $best }개: 자정 순위로 { $least }점 이상
    .game = 레이팅 게임에서 이긴 상위 { $best }명: 각 { $least }~{ $most }점
season-champions = 👑 챔피언: { $names }
season-last-champions = 👑 지난 챔피언: { $names } ({ $season })
season-role-not-given = 챔피언 역할을 주지 못했어요. 서버 관리자는 `/settings` 명령어로 이유를 볼 수 있어요.
season-button-earlier = 지난 시즌
season-button-present = 이번 시즌
season-button-export = 내보내기

season-exported = 스프레드시트용 { $season } 순위표예요.
season-column =
    .place = 순위
    .name = 이름
    .username = 사용자명
    .points = 점수

stats-titles = 👑 시즌 우승: { $count }회 ({ $seasons })
command-leaderboard-people-only = AI와 한 게임은 빼고 사람끼리 한 게임만 세요
leaderboard-between-people = 사람끼리 한 게임만
leaderboard-button-people = 사람끼리만
leaderboard-button-all = AI 포함
leaderboard-empty-of-people = 이 순위표에는 아직 아무도 없어요. 다른 사람과 한 게임을 끝내고 처음으로 올라 보세요.

settings-section-seasons = 시즌
season-length = { $months ->
     [0] 끄기
     [1] 한 달
    *[other] 세 달
    }
season-settings-off = 시즌이 꺼져 있어요. 이미 얻은 점수와 우승 기록은 남아요.
season-settings-ends = 이번 시즌은 자정({ $zone })에 끝나요: { $time }
season-settings-zone = 시간대는 **{ settings-section-nights }**에서 바꿔요.
season-settings-posted = 시상대를 <#{ $channel }> 채널에 올려요.
season-settings-not-posted = 시상대를 올리지 않아요.
season-settings-role = <@&{ $role }> 역할은 새 챔피언에게 넘어가요.
season-settings-no-role = 새 챔피언에게 역할을 넘겨줄 수 있어요.
season-role-how = 그러려면 역할 관리하기 권한이 필요해요. 서버 설정의 역할에서 제 역할에 이 권한을 켜고, 제 역할을 챔피언 역할보다 위로 옮겨 주세요.
season-pick-channel = 시상대를 올릴 채널…
season-pick-role = 챔피언 역할
season-button-no-role = 역할 없음

refusal-no-such-season = 이 서버에는 그런 시즌이 없어요. `/season` 명령어로 이번 시즌을 보세요.
refusal-podium-cannot-post = <#{ $channel }> 채널에 올릴 수 없어요. 채널 보기, 메시지 보내기, 메시지 기록 보기를 허용하거나 다른 채널을 골라 주세요.
refusal-champion-role = { $trouble ->
     [automatic] <@&{ $role }> 역할은 직접 줄 수 없는 역할이에요. 직접 만든 역할을 골라 주세요.
     [powers] <@&{ $role }> 역할에는 서버나 채널, 또는 주최자 역할로서의 운영 권한이 있어서 주지 않아요. 권한이 없는 역할을 골라 주세요.
     [call] <@&{ $role }> 역할은 플레이어를 부를 때 쓰고, 각자 스스로 받는 역할이에요. 다른 역할을 골라 주세요.
     [manager] <@&{ $role }> 역할을 직접 줄 수 있어야 고를 수 있어요. 역할 관리하기 권한과 그보다 높은 역할이 필요해요.
     [namer] <@&{ $role }> 역할을 고른 사람이 이제 그 역할을 줄 수 없어서 저도 주지 않아요. 줄 수 있는 서버 관리자가 다시 골라야 해요.
    *[bot] <@&{ $role }> 역할을 줄 수 없어요. { season-role-how }
    }
