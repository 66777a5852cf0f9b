help-tour =
    ### Card Night
    `/play` 명령어로 게임을 고르고 **{ button-start }** 버튼을 누르세요. 친구는 **{ button-join }** 버튼으로 들어오고, 남은 자리는 AI가 채워요.
help-section =
    .together = 모이기
    .during = 게임 중에
    .yours = 내 정보
    .managers = 서버 관리자용
help-command =
    .play = `/play` 여기나 저와의 DM에서 테이블 열기
    .invite = `/invite` 친구 자리 맡아 두기
    .tables = `/tables` 이 서버의 대기실, 참가할 수 있는 게임, 카드 대회 보기
    .night = `/night` 서버 전체가 함께하는 카드 대회 열기
    .daily = `/daily` 모두 같은 카드로 하루에 한 판
    .season = `/season` 모든 게임을 합친 시즌 순위표를 봐요
    .games = `/games` 내 게임을 내 차례인 것부터 보기
    .hand = `/hand` 내 패를 나만 보기
    .table = `/table` 테이블을 채팅 아래로 가져오기
    .leave = `/leave` AI에게 내 자리 넘기기
    .end = `/end` 테이블 닫기(선두가 아니면 패배)
    .resume = `/resume` 보관된 게임 이어 하기
    .profile = `/profile` 이름, 그림, 카드 뒷면, 스크린 리더용 텍스트 모드 설정
    .stats = `/stats` 내 전적 보기
    .leaderboard = `/leaderboard` 이 서버의 순위표 보기
    .forget-me = `/forget-me` 저장된 내 정보 지우기
    .settings = `/settings` 서버 규칙 정하기
    .moderate = `/moderate` 관리 명령어 안내: `/remove`, `/bar`, `/unbar`, `/reset-leaderboard`
help-credits = 이모지 그림: Twitter, Inc. 및 기여자들의 [Twemoji](<https://github.com/jdecked/twemoji>), [CC-BY 4.0](<https://creativecommons.org/licenses/by/4.0/>) 라이선스. 크기를 바꿔 카드에 넣었어요. 글꼴: Fredoka One, Nunito, Noto Sans, Noto Sans CJK(SIL Open Font License).
help-pick-game = 게임 규칙 보기
help-to-tour = 안내로 돌아가기
help-more-in-servers = Card Night가 있는 서버에서는 대회, 순위표, 서버 규칙도 쓸 수 있어요.

help-example-alt = 진행 중인 게임.
help-options = **옵션**: 대기실의 **{ button-setup }**에서 바꿔요
help-option = **{ $label }** ({ $allowed }): { $help }.
help-option-with-default = **{ $label }** ({ $allowed }, 기본 { $usual }): { $help }.
help-range = { $low }–{ $high }
