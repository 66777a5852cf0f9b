full-table = 아쉽지만 { $count }자리가 다 찼어요.
full-watch = 관전은 얼마든지 할 수 있어요.
full-night = 대회를 열면 여러 테이블에서 모두 함께할 수 있어요.
full-night-outside-thread = 대회를 열면 모두 함께할 수 있어요. 스레드 밖에서 `/night` 명령어를 써 보세요.
full-another-table = `/play` 명령어로 다른 테이블을 열 수 있어요.
full-button-night = 대회 열기
