seat-open = 빈자리
    .in-sentence = 빈자리
seat-host = 방장
seat-invited = 초대됨
lobby-team = { $sign } { $number }팀
lobby-team-is = { $team }: { $names }
seat-numbered = { $number }번 자리: { $name }

lobby-alt = { $game } 대기실.
lobby-takes-minutes = 약 { $count }분 걸려요
lobby-takes-hours = 약 { $count }시간 걸려요
lobby-grows = 최대 { $most }명까지 참가할 수 있어요.
lobby-start-fills = **{ button-start }** 버튼을 누르면 빈자리는 AI가 채워요.
lobby-host-away = 방장이 자리를 비워서 참가자 누구나 **{ button-start }** 버튼을 누를 수 있어요.
lobby-cards-by-dm = 카드는 DM이나 **{ button-my-hand }** 버튼으로 볼 수 있어요.
lobby-cards-here = 카드는 **{ button-my-hand }** 버튼으로 볼 수 있어요.
lobby-quick-takes = 빠른 게임은 약 { $count }분 걸려요.
lobby-ways = 게임 방식
lobby-ways-and-rules = 게임 방식과 규칙
lobby-way-unrated = 레이팅이 바뀌지 않아요
lobby-way-rated = 레이팅에 반영돼요
lobby-way-just-us = 빈자리를 없애고 AI 없이 해요
lobby-way-slow = 차례마다 하루씩
lobby-way-chosen = 선택됨. 다시 고르면 취소돼요.
lobby-partner-is-you = 나 자신이에요. 파트너로 삼을 사람을 고르세요.
lobby-quick-game = 빠른 게임
lobby-invite = 친구 초대
lobby-partner = 파트너 고르기
lobby-still-invited = 아직 { $guests } 님의 답을 기다리고 있어요. 지금 시작하면 AI가 대신 앉아요.

refusal-size-chosen = 자리가 다 찼어요. 인원을 정한 방장 <@{ $host }> 님이 한 명 더 초대할 수 있어요.

invitation = { $guest } 님, { $channel }에서 열리는 { $host } 님의 **{ $game }** 게임에 초대받았어요.
invitation-to-rematch = { $guest } 님, { $channel }에서 열리는 { $host } 님의 다음 게임 **{ $game }**에 초대받았어요.
invitation-held = 자리를 맡아 뒀어요. 초대는 { $when } 만료돼요.
invitation-cards-by-dm = 카드는 DM이나 **{ button-my-hand }** 버튼으로 볼 수 있어요.

busy-lobby = 여기에는 이미 **{ $game }** 대기실이 있어요.
busy-game = 여기서는 이미 **{ $game }** 게임 중이에요.
busy-go-there = 그 테이블로 가 보세요.
busy-go-there-or-thread = 그 테이블로 가거나 스레드에 새로 열어 보세요.

lobbies-heading = 열린 대기실
lobbies-none = 이 서버에 열린 대기실이 없어요. `/play` 명령어로 열어 보세요.
lobbies-one = { $channel }에서 { $host } 님과 **{ $game }**
lobbies-by-invitation = 초대 전용
lobbies-open-seats = 빈자리 { $count }개
lobbies-grows = 최대 { $most }명까지 참가 가능
lobbies-more = 외 { $count }개

setup-heading = 설정
    .note = 바꾸면 대기실에 바로 반영돼요.
setup-tab-game = 게임
setup-tab-table = 테이블
setup-tab-seats = 자리
setup-about-seats = 자리를 고르세요. 친구가 앉지 않으면 그 자리의 캐릭터가 플레이해요.
setup-pick-seat = 자리 고르기
setup-free-seat = 이 자리 비우기
setup-any-character = 아무 캐릭터나
setup-skill = 실력: { $skill }
setup-skill-of-table = 실력: 테이블과 같게({ $skill })
setup-closed = 게임이 시작됐거나 대기실이 사라져서 설정이 닫혔어요.
