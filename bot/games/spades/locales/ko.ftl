### Spades, model-translated. Terms: bid = 비드, nil = 닐, bag = 백, trumps = 으뜸패.

spades-blurb = 파트너와 함께 가져올 트릭 수를 불러요. 으뜸패는 스페이드예요.
spades-rated = 목표 점수가 500 이상이고 8판 미만으로 제한하지 않은 게임은 반영돼요.
spades-score = { $count }점
spades-aim = 목표 { spades-score }
spades-aim-hands = { $count }판 승부

spades-rules-play =
    맞은편 **파트너**와 점수를 함께 써요. 13장씩 받고, 가져올 트릭 수를 **비드**해요.
    - 한 명이 먼저 내고 나머지가 한 장씩 내요. 이것이 **트릭**이에요. 같은 무늬가 있으면 꼭 내고, 없으면 아무거나 내요.
    - **으뜸패는 스페이드**예요. 가장 높은 스페이드가, 없으면 처음 낸 무늬의 가장 높은 카드가 이겨요. 에이스가 가장 높고, 이긴 사람이 먼저 내요.
    - 스페이드가 한 번 나오기 전에는 스페이드로 시작할 수 없어요. 스페이드만 있으면 괜찮아요.
    - 팀이 두 비드의 합만큼 가져오면 비드한 트릭마다 10점을 얻고, 모자라면 그만큼 잃어요.
spades-rules-bags = - 더 가져온 트릭은 **백**이고 하나에 1점이에요. 백은 쌓이고, 10개마다 100점을 잃어요.
spades-rules-no-bags = - 더 가져온 트릭은 하나에 1점이에요.
spades-rules-nil = - **닐**은 트릭을 하나도 안 가져오겠다는 비드예요. 성공하면 100점을 얻고, 하나라도 가져오면 100점을 잃어요. 그 트릭은 초과 트릭이고 파트너의 비드에 들어가지 않아요.
spades-rules-winning = 한 판이 끝났을 때 한 팀이 { spades-score } 또는 -200점에 이르면 끝나고, 점수가 높은 팀이 이겨요.
spades-rules-hands = 늦어도 { $number }판째에 끝나요.

spades-option-winning_score = 목표 점수
    .help = 게임이 끝나는 점수
spades-option-hands = 판 수
    .help = 이만큼 하면 게임이 끝나요
spades-option-no_bags = 백 벌점 없음
    .help = 백이 10개 쌓여도 100점을 잃지 않아요
spades-option-no_nil = 닐 없음
    .help = 가장 낮은 비드는 1이에요

spades-button-bid = { $bid ->
     [0] 닐 비드
    *[other] { $bid } 비드
    }
spades-button-nil = 닐…
spades-button-higher = { $bid } 이상…
spades-button-back = 뒤로
spades-prompt-bid = 몇 트릭을 가져올까요?
spades-prompt-nil =
    하나도 안 가져올까요?
    닐은 100점이에요. 하나라도 가져오면 100점을 잃어요.
spades-prompt-lead = 스페이드 말고 내세요.

spades-tip-bid = 에이스, 킹, 높은 스페이드를 세어 보세요. 비드는 파트너와 합쳐요.
spades-tip-play = 스페이드가 안 나오면 처음 낸 무늬의 가장 높은 카드가 이겨요.
spades-tip-trump = 이제 으뜸패를 낼 수 있어요. 스페이드는 다른 무늬를 모두 이겨요.
spades-tip-nil = 닐을 지키려면 지는 카드 중 가장 높은 것을 내세요.
spades-tip-cover = 파트너가 닐이에요. 높은 카드를 내서 지켜 주세요.
spades-tip-bags = 비드를 채웠어요. 더 가져오면 백이 되고, 10개면 100점을 잃어요.

spades-shown-seat = { $bid ->
     [0] { $name }: 닐, 획득 { $taken }.
    *[other] { $name }: 비드 { $bid }, 획득 { $taken }.
    }
spades-shown-side = { $group }: { $facts }.
spades-fact-tricks = 비드 { $bid } 중 { $taken } 획득
spades-fact-bags = 백 { $count }개
spades-fact-term = { $term } ({ $points })
spades-shown-unbroken = 으뜸패는 스페이드이고, 아직 안 나왔어요.
spades-shown-broken = 으뜸패는 스페이드이고, 먼저 낼 수 있어요.

spades-told-bid = { $bid ->
     [0] { Who-subject } 닐을 비드했어요.
    *[other] { Who-subject } { $bid }트릭을 비드했어요.
    }
spades-told-trick = { Who-subject } 트릭을 가져갔어요.
spades-outcome = { $group }: 이번 판 { $points }.

spades-hint-bid = { $bid ->
     [0] 닐을 비드하세요.
    *[other] { $bid }트릭을 비드하세요.
    }
spades-hint-play = { $card } 카드를 내세요.
spades-why-holds = 패가 그 정도예요(스페이드 { $spades }장, 다른 에이스와 킹 { $honours }장).
spades-why = { $aim ->
     [nil] 이 패라면 모든 트릭에서 질 가능성이 있어요.
     [catch_up] 이번 판에 게임이 끝날 수 있고, 안전하게 비드하면 뒤처져요.
     [duck] 이길 수 없는 카드라서 이번 트릭은 닐이 안전해요.
     [hope] 누가 더 높은 카드를 내면 닐을 지킬 수 있어요.
     [cover] 파트너의 닐을 지키는 데 도움이 돼요.
     [attack] 닐을 비드한 상대가 계속 앞서게 둬요.
     [press] 낮은 카드로 가면 닐을 비드한 상대가 트릭을 따게 될 수 있어요.
     [win] 아무도 이 카드를 못 이겨요.
     [top] 이 무늬에서 남은 가장 높은 카드라 스페이드만 이길 수 있어요.
     [try] 일단 앞서지만 더 높은 카드가 남아 있어요.
     [exit] 이 무늬에 더 높은 카드가 남아 있어 끌어낼 수도 있어요.
     [partner] 파트너가 앞서고 있으니 맡기세요.
     [no_bag] 트릭이 더 필요 없고, 가져오면 백이 돼요.
     [wait] 이번엔 넘기고 좋은 카드는 아껴 두세요.
     [lost] 이번엔 못 이기니 이 카드를 버리세요.
    *[forced] 다른 선택이 없어요.
    }

spades-preset-quick = 빠른 게임({ $hands }판)
spades-preset-single-hand = 단판
