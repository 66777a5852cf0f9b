frogs-blurb = 트릭을 따면 숨은 개구리가 덤! 10과 5가 대어예요.
frogs-rated = 목표 점수가 100 이상인 개인전은 반영돼요.
frogs-score = { $count }점
frogs-aim = 목표 { frogs-score }

frogs-value-list = 점수: { $values }.
frogs-value = { rank } = { $count }점
frogs-value-spade-jack = 스페이드 잭 = { $count }점

frogs-rules-play =
    점수가 있는 카드를 따세요. 클로버 2와 다이아 2는 빼요. 열 장씩 받고, 남은 열 장은 연못에 엎어 둬요. 이게 **개구리**예요.
    - 한 사람이 아무 카드나 먼저 내고(리드) 나머지도 한 장씩 내요. 이게 한 **트릭**이에요.
    - **리드한 무늬**가 있으면 꼭 내야 해요. 없으면 아무거나 내요.
    - **리드한 무늬 중 가장 높은 카드**가 이겨요. 에이스가 가장 높고, 다른 무늬는 못 이겨요.
    - 이긴 사람은 그 네 장과 맨 위 개구리의 점수를 얻고 다음 트릭을 리드해요.
    - { $values } 나머지는 0점이에요.
frogs-rules-teams = - 맞은편 사람이 **파트너**이고, 점수를 함께 쌓아요.
frogs-rules-winning =
    팁: 10은 점수가 가장 크지만 지기 쉬우니 때를 잘 고르세요.
    열 번째 트릭이 끝나면 카드를 다시 돌리고 점수는 이어져요. 판 도중이라도 { frogs-score }에 먼저 닿으면 이겨요.

frogs-option-winning_score = 목표 점수
    .help = 게임이 끝나는 점수
frogs-option-teams = 팀전
    .help = 맞은편끼리 파트너가 되어 점수를 합쳐요
frogs-option-spade_jack_penalty = 스페이드 잭 벌점
    .help = 스페이드 잭이 -10점이 돼요

frogs-button-worth = { $card } ({ frogs-score })

frogs-tip-lead = 모두 내가 낸 무늬를 따라 내야 하고, 그중 가장 높은 카드가 이겨요.
frogs-tip-follow = 리드한 무늬가 있으면 꼭 내야 해요. 그중 가장 높은 카드가 이겨요.
frogs-tip-discard = 다른 무늬는 못 이기고, 그 점수는 트릭을 딴 사람이 가져가요.
frogs-tip-points = 트릭을 따면 그 카드와 숨은 개구리의 점수를 얻어요. 10과 5가 가장 커요.
frogs-tip-partner = 맞은편 사람과 점수를 합치니, 파트너가 따는 트릭에 점수를 얹어 주세요.
frogs-tip-spade-jack = 스페이드 잭을 가져가면 10점이 깎여요.

frogs-shown-partners = { $group } 팀: { frogs-score }.
frogs-shown-side = { $group }: { frogs-score }.
frogs-shown-pond = 연못에 개구리가 남은 트릭 수만큼 { $count }마리 있어요.

frogs-told-catch = { Who-subject } 트릭과 개구리({ $card })를 가져가 { frogs-score }을 얻었어요.
frogs-outcome = { Who-subject } 마지막 트릭과 개구리({ $card })를 가져가 { frogs-score }을 얻었어요.

frogs-hint = { $card } 카드를 내세요.
frogs-why-only-card = 낼 수 있는 카드가 이것뿐이에요.
frogs-why-takes = { $count ->
     [0] 아무도 못 이기는 카드라 개구리를 가져와요.
    *[other] 아무도 못 이기는 카드라 지금까지의 { frogs-score }과 개구리를 가져와요.
    }
frogs-why-tries = 이길 수도 있어요. 같은 무늬에서 안 보인 더 높은 카드는 { $count }장이에요.
frogs-why-partner = { $count ->
     [0] 파트너 { whom-subject } 이기고 있으니 맡겨 두세요.
    *[other] 파트너 { whom-subject } 이기고 있으니 { frogs-score }을 얹어 주세요.
    }
frogs-why-partner-pays = 파트너 { whom-subject } 이기고 있어서 우리 팀이 { frogs-score }을 잃어요. 그래도 들고 있는 것보다는 나아 보여요.

frogs-why-let-go = { whom-subject } 앞서고 있으니 이번엔 넘겨요.
frogs-why-cannot-win = { whom-subject } 앞서고 있어 이번엔 못 이겨요.
frogs-why-gives = { $count ->
     [0] 이 카드는 점수를 내주지 않아요.
    *[other] 이 카드는 { frogs-score }을 내줘요.
    }
frogs-why-gives-but-keeps = { $count ->
     [0] 점수를 내주지 않고 { $card } 카드도 아껴 둘 수 있어요.
    *[other] { frogs-score }을 내주지만 { $card } 카드를 아껴 둘 수 있어요.
    }
frogs-why-costs = 이 카드를 가져가는 사람은 { frogs-score }을 잃어요.
frogs-why-costs-but-keeps = 가져가는 사람은 { frogs-score }을 잃고, 나는 { $card } 카드를 아껴 둘 수 있어요.

frogs-preset-teams = { frogs-option-teams }
frogs-preset-quick = 빠른 게임({ $winning_score }점)
