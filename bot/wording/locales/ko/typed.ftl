typed-seconds = 초
typed-minutes = 분
typed-hours = 시간
typed-days = 일
typed-not-set = 없음, 끄기, 끔, 해제

allowed-time = { $low }부터 { $high }까지의 시간
allowed-or-unset = { $allowed } 또는 “{ value-not-set }”

refusal-no-unit = “{ $typed }”의 단위가 시간인지 분인지 초인지 모르겠어요. “{ $example }”처럼 숫자마다 단위를 붙여 주세요.
refusal-unclear-number = “{ $typed }”의 기호가 천 단위 구분인지 소수점인지 모르겠어요. 정수를 숫자로만 적어 주세요.
