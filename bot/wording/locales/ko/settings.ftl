settings-heading = 서버 규칙
    .note = 서버 전체에 적용돼요. 열린 테이블의 옵션은 그대로지만, 언어와 이름 규칙은 바로 적용돼요.
settings-section-games = 게임
settings-section-people = 멤버
settings-start-anywhere = { $threads ->
     [yes] 어느 채널에서나 게임을 시작하고, 게임마다 스레드가 생겨요.
    *[no] 어느 채널에서나 게임을 시작할 수 있어요.
    }
settings-start-in = { $threads ->
     [yes] { $channels }에서 게임을 시작하고, 게임마다 스레드가 생겨요.
    *[no] { $channels }에서 게임을 시작할 수 있어요.
    }
settings-pick-channels = 게임할 채널
settings-allow-anywhere = 모든 채널 허용
settings-threads = { $is_on ->
     [yes] 게임마다 스레드: 켜짐
    *[no] 게임마다 스레드: 꺼짐
    }
settings-pick-game = 기본 옵션

settings-standard = 표준 옵션
settings-changed = 옵션 { $count }개 변경됨

settings-defaults-heading = 서버 규칙: { $game }
    .note = 새 테이블은 이 설정으로 시작해요. 방장이 바꿀 수 있어요.
settings-reset = 이 게임 초기화
settings-done = 서버 규칙으로
