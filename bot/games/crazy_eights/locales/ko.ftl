crazy-eights-blurb = 같은 무늬나 숫자를 내서 패를 먼저 터세요. 8은 만능 카드!
crazy-eights-rated = 목표 점수가 500 이상이면 반영돼요.
crazy-eights-score = { $count }점
crazy-eights-card-count = { $cards }장
crazy-eights-aim = 목표 { crazy-eights-score }

crazy-eights-rules-play =
    카드를 가장 먼저 다 내세요.
    - 내 차례에 바닥 카드와 **무늬**나 **숫자**가 같은 카드를 내요.
    - **8**은 언제든 낼 수 있고, 다음에 낼 무늬를 선언해요.
    - { $one ->
         [yes] 못 내거나 내기 싫다면? 한 장 뽑은 뒤 내거나 패스해요.
        *[no] 낼 카드가 없다면? 나올 때까지 뽑아요. 낼 수 있어도 뽑아도 돼요.
    }
crazy-eights-rules-stock = - 더미가 떨어지면 낼 수 있을 땐 꼭 내고, 못 내면 패스해요.
crazy-eights-rules-reshuffle = - 더미가 떨어지면 바닥의 카드를 섞어 새 더미를 만들어요.
crazy-eights-rules-twos = - **2**를 내면 다음 사람이 두 장을 받아요.
crazy-eights-rules-jacks = - **잭**을 내면 다음 사람이 한 번 쉬어요.
crazy-eights-rules-kings = - **킹**을 내면 진행 방향이 바뀌어요.
crazy-eights-rules-stack = - **2**가 나오면 다음 사람은 2를 내서 합계를 넘기거나, 전부 뽑은 뒤 자기 차례를 진행해요.
crazy-eights-rules-sevens = - **7**을 내면 원하는 사람과 패를 바꿔요.
crazy-eights-rules-last = - 두 장 남았을 땐 내기 전에 **{ crazy-eights-button-last }** 버튼을 누르세요. 잊으면 두 장을 받아요.
crazy-eights-rules-scoring = - 다 낸 사람은 남들의 패에 남은 카드만큼 점수를 얻어요. 8은 50점, 킹·퀸·잭은 10점, 에이스는 1점, 나머지는 숫자대로예요.
crazy-eights-rules-blocked = - 아무도 못 내면 패 점수가 가장 낮은 사람이 다른 패와의 차이만큼 얻어요.
crazy-eights-rules-end = 누군가 { crazy-eights-score }이 될 때까지 판을 이어 가요.

crazy-eights-option-winning_score = 목표 점수
    .help = 게임이 끝나는 점수
crazy-eights-option-twos_draw = 2로 공격
    .help = 2를 내면 다음 사람이 두 장을 받아요
crazy-eights-option-jacks_skip = 잭으로 점프
    .help = 잭을 내면 다음 사람이 한 번 쉬어요
crazy-eights-option-kings_reverse = 킹으로 방향 전환
    .help = 킹을 내면 진행 방향이 바뀌어요
crazy-eights-option-draw_one = 한 장만 뽑기
    .help = 한 차례에 한 장만 뽑고, 내거나 패스해요
crazy-eights-option-twos_stack = 2 쌓기
    .help = 2는 2로 받아치거나 전부 뽑아요
crazy-eights-option-sevens_swap = 7로 교환
    .help = 7을 내면 다른 사람과 패를 바꿔요
crazy-eights-option-last_card = 마지막 카드
    .help = 마지막 카드를 외치지 않으면 두 장을 받아요
crazy-eights-option-reshuffle = 다시 섞기
    .help = 바닥의 카드로 새 더미를 만들어요. 7~8명이면 항상 켜져요

crazy-eights-button-draw = 뽑기
crazy-eights-button-draw-until-playable = 나올 때까지 뽑기
crazy-eights-button-pass = 패스
crazy-eights-button-last = 마지막 카드!
crazy-eights-button-draw-stack = { $cards }장 뽑기
crazy-eights-button-swap = { crazy-eights-card-count }: { $name }
crazy-eights-button-no-card = 낼 카드 없음
crazy-eights-button-call = { $suit } ({ $count })
crazy-eights-button-call-spelled = { $suit } ({ $count }장 있음)

crazy-eights-prompt-call = 무늬를 선언하세요.
crazy-eights-prompt-play = 카드를 내세요.
crazy-eights-prompt-draw = 낼 게 없어요. 뽑으세요.
crazy-eights-prompt-pass = 낼 게 없어요. 패스하세요.
crazy-eights-prompt-drew = { $fits ->
     [yes] { $card } 뽑음. 낼 수 있어요!
    *[no] { $card } 뽑음. 못 내요.
    }
crazy-eights-prompt-last = 먼저 외치고 내세요.
crazy-eights-prompt-said-last = 외쳤어요! 이제 내세요.
crazy-eights-prompt-stack = { $fits ->
     [yes] 2를 내거나 { $cards }장 뽑으세요.
    *[no] 2가 없어요. { $cards }장 뽑으세요.
    }
crazy-eights-prompt-swap = 누구와 패를 바꿀까요?
crazy-eights-prompt-wild = 8은 언제든 낼 수 있어요.
crazy-eights-prompt-only-two = 2를 내야만 넘길 수 있어요.
crazy-eights-prompt-giving = 내 패 { crazy-eights-card-count }을 줘요.
crazy-eights-prompt-wanted = 필요한 카드: { $wanted }.

crazy-eights-tip-match = 바닥 카드와 무늬나 숫자를 맞추세요. 8은 언제든 낼 수 있어요.
crazy-eights-tip-draw = { $one ->
     [yes] 한 차례에 한 장 뽑을 수 있어요. 그다음 내거나 패스해요.
    *[no] 뽑아도 차례는 끝나지 않아요. 카드를 낼 때까지 계속돼요.
    }
crazy-eights-tip-call = 8을 내면 무늬를 정해요. 내가 가진 무늬를 고르세요.
crazy-eights-tip-called = 8 다음에는 그 8의 무늬가 아니라 선언된 무늬를 내요.
crazy-eights-tip-twos = 2를 내면 다음 사람이 두 장을 받아요.
crazy-eights-tip-jacks = 잭을 내면 다음 사람이 한 번 쉬어요.
crazy-eights-tip-kings = 킹을 내면 진행 방향이 바뀌어요.
crazy-eights-tip-stack = 2는 쌓여요. 2로 받아치거나, 전부 뽑은 뒤 차례를 진행하세요.
crazy-eights-tip-sevens = 7을 낸 사람은 다른 사람과 패를 바꿔요. 패가 적은 사람을 노리세요.
crazy-eights-tip-last = 두 장 남았을 땐 내기 전에 **{ crazy-eights-button-last }** 버튼을 누르세요. 잊으면 두 장을 받아요.
crazy-eights-tip-reshuffle = 더미가 떨어지면 바닥의 카드를 섞어 새 더미를 만들어요.
crazy-eights-tip-scoring = 먼저 다 낸 사람이 남들의 카드만큼 점수를 얻어요. 8은 무려 50점!

crazy-eights-shown-pile = 바닥: { $card }.
crazy-eights-shown-called = 바닥: { $card }. 선언된 무늬: { $suit }.
crazy-eights-shown-hand = 내 패: { $cards }.
crazy-eights-shown-under = 그 아래: { $cards }.
crazy-eights-shown-stack = 2로 쌓인 벌칙: { crazy-eights-card-count }.
crazy-eights-shown-next = 다음은 { Whose } 차례예요.
crazy-eights-shown-nearly-out = { whom }의 패가 { crazy-eights-card-count } 남았어요.
crazy-eights-shown-stock = { $reversed ->
     [yes] 더미: { crazy-eights-card-count }. 반대 방향으로 진행 중이에요.
    *[no] 더미: { crazy-eights-card-count }.
    }
crazy-eights-shown-seat = { $cards ->
     [1] { Who }: 마지막 한 장, { crazy-eights-score }.
    *[other] { Who }: { crazy-eights-card-count }, { crazy-eights-score }.
    }

crazy-eights-told-started = 첫 카드: { $card }.
crazy-eights-told-reversed = 진행 방향이 바뀌었어요.
crazy-eights-told-stacked = 뽑을 카드가 { crazy-eights-card-count }이 됐어요.
crazy-eights-told-reshuffled = 바닥의 카드를 섞어 새 더미를 만들었어요.
crazy-eights-told = { Who-subject } { $deeds }어요.
crazy-eights-deed-played = { $card } 카드를 냈
crazy-eights-deed-called = { $suit } 무늬를 선언했
crazy-eights-deed-drew = { $penalty ->
     [yes] 벌칙으로 { $cards } 카드를 받았
    *[no] { $cards } 카드를 뽑았
    }
crazy-eights-deed-drew-counted = { $penalty ->
     [yes] 벌칙으로 { crazy-eights-card-count }을 받았
    *[no] { crazy-eights-card-count }을 뽑았
    }
crazy-eights-deed-passed = 패스했
crazy-eights-deed-skipped = 한 번 쉬었
crazy-eights-deed-said-last = 마지막 카드를 외쳤
crazy-eights-deed-forgot = 외치는 걸 잊었
crazy-eights-deed-swapped = { $whom ->
     [you] 나와
    *[other] { $whom } 님과
    } 패를 바꿔 { $cards }장을 주고 { $count }장을 받았

crazy-eights-outcome = { Who-subject } { $card } 카드로 패를 다 털고 { crazy-eights-score }을 얻었어요.
crazy-eights-outcome-blocked = 아무도 낼 수 없어요. 패 점수가 가장 낮은 { $group }에게 { crazy-eights-score }이 돌아가요.
crazy-eights-outcome-no-score = 아무도 낼 수 없고, 점수를 얻은 사람도 없어요.
crazy-eights-ending-held = { Whose } 남은 패: { $cards }.
crazy-eights-ending-worth = { $cards } ({ crazy-eights-score })

crazy-eights-hint-play = { $card } 카드를 내세요.
crazy-eights-hint-call = { $suit } 무늬를 선언하세요.
crazy-eights-hint-draw = 뽑으세요.
crazy-eights-hint-pass = 패스하세요.
crazy-eights-hint-swap = { whom }과 패를 바꾸세요.
crazy-eights-hint-last = 마지막 카드를 외치세요.
crazy-eights-why-nothing-fits = 낼 수 있는 카드가 없어요.
crazy-eights-why-goes-out = 마지막 카드예요!
crazy-eights-why-only-fit = 다른 카드는 낼 수 없어요.
crazy-eights-why-saves-eight = 8은 막혔을 때를 위해 아껴 둬요.
crazy-eights-why-best-odds = 비슷하지만 이쪽 승산이 가장 높아요.
crazy-eights-why-sheds-card = 낼 수 있는 카드가 있어요. 패가 많을수록 털기 어려워요.
crazy-eights-why-more-suits = 남은 패로 더 많은 무늬를 따라 낼 수 있어요.
crazy-eights-why-plays-out = 안 보이는 카드의 여러 경우를 따져 보면 평균적으로 확실히 유리해요.
crazy-eights-why-hits-next = { crazy-eights-card-count } 남은 { whom }의 발을 묶을 수 있어요.
crazy-eights-why-next-lacks = 다음 차례인 { Who-subject } 아까 { $suit }에서 막혔어요.
crazy-eights-why-sheds = { crazy-eights-score }짜리 카드인데, { whom }의 패가 { crazy-eights-card-count }뿐이에요.
crazy-eights-why-keeps = 이어서 낼 { $suit } 카드가 { crazy-eights-card-count } 남아요.
crazy-eights-why-scarce = { $count ->
     [0] 안 보인 { $suit } 카드가 없어서 남들은 내기 어려워요.
    *[other] 안 보인 { $suit } 카드가 { $count }장뿐이라 남들은 내기 어려워요.
    }
crazy-eights-why-calls-last = 외치지 않고 내면 두 장을 받아요.
crazy-eights-why-takes-stack = 2가 없어서 { crazy-eights-card-count }을 뽑아야 해요.
crazy-eights-why-passes-stack = { whom }에게 { crazy-eights-card-count }을 넘길 수 있어요.
crazy-eights-why-takes-hand = 상대 중 가장 적은 { whom }의 패 { crazy-eights-card-count }을 받아요.
crazy-eights-why-keeps-hand = 7을 내면 더 많은 패와 바꾸게 돼요.

crazy-eights-preset-party = 파티
    .help = 모든 규칙을 켜고 한 판
crazy-eights-preset-quick = 빠른 게임({ $winning_score }점)
crazy-eights-preset-single-hand = { crazy-eights-drawn-single-hand }
crazy-eights-preset-house-rules = 기본 특수 규칙
