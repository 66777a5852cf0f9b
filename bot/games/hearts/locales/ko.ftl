### Hearts. Terms: to pass = 넘기다, breaking hearts = 하트 브레이크, shooting the moon = 슛 더 문.

hearts-blurb = 하트와 스페이드 퀸을 피하세요. 점수가 가장 낮으면 이겨요.
hearts-rated = 종료 점수가 100 이상인 게임은 반영돼요.
hearts-score = { $count }점
hearts-aim = 누군가 { $count }점이 될 때 최저 점수
hearts-aim-single = 한 판에서 최저 점수

hearts-rules-points = 점수를 되도록 적게 가져오세요. **하트**는 한 장에 1점, **스페이드 퀸**은 13점이에요.
hearts-rules-passing = - 먼저 모두 **카드 세 장을 넘겨요**. 첫 판은 왼쪽, 다음은 오른쪽, 그다음은 맞은편이에요. 네 번째 판마다 넘기지 않아요.
hearts-rules-play =
    - 클로버 2로 시작하고, 나머지가 한 장씩 내요. 이것이 **트릭**이에요.
    - **리드한 무늬**가 있으면 꼭 내야 해요. 그중 가장 높은 카드가 트릭을 가져가고 다음을 리드해요. 에이스가 가장 높아요.
    - 첫 트릭에는 하트와 스페이드 퀸을 낼 수 없고, 하트가 나오기(**하트 브레이크**) 전에는 하트로 리드할 수 없어요. 다른 카드가 없으면 예외예요.
    - 하트 전부와 퀸을 가져오면 **슛 더 문**이에요. 나는 0점, 나머지는 26점씩 받아요.
hearts-rules-queen-breaks = - 스페이드 퀸으로도 하트 브레이크가 돼요.
hearts-rules-jack = - **다이아 잭**을 가져가면 슛 더 문과 상관없이 -10점이에요.
hearts-rules-winning = 판이 끝나고 누군가 { $count }점 이상이면 **점수가 가장 낮은 사람이 이겨요**.
hearts-rules-single = 한 판이 끝나면 **점수가 가장 낮은 사람이 이겨요**.

hearts-option-losing_score = 종료 점수
    .help = 게임이 끝나는 점수. 최저 점수가 승리
hearts-option-jack_bonus = 잭 보너스
    .help = 다이아 잭은 -10점
hearts-option-queen_breaks = 퀸으로 하트 브레이크
    .help = 스페이드 퀸 뒤에는 하트 리드 가능
hearts-option-no_passing = 넘기기 없음
    .help = 받은 패 그대로 플레이

hearts-preset-quick = 빠른 게임({ $losing_score }점)
hearts-preset-single-hand = 한 판만

hearts-button-pass = { $way ->
     [left] 왼쪽으로 넘기기
     [right] 오른쪽으로 넘기기
    *[across] 맞은편으로 넘기기
    }
hearts-prompt-pass = 넘길 { $count }장을 고르세요.
hearts-prompt-open = { $card } 카드로 시작하세요.
hearts-prompt-unbroken = 하트 말고 다른 카드를 내세요.
hearts-prompt-first-trick = 클로버 없음. 첫 트릭에는 하트와 스페이드 퀸을 낼 수 없어요.

hearts-tip-pass = 높은 카드는 원치 않는 트릭을 가져오니 넘기세요. 낮은 스페이드는 남기세요.
hearts-tip-points = 점수는 낮을수록 좋아요. 가져온 하트는 1점, 스페이드 퀸은 13점이에요.
hearts-tip-duck = 리드한 무늬 중 가장 높은 카드가 트릭을 가져가요. 그보다 낮게 내세요.
hearts-tip-discard = 다른 무늬는 이기지 못하니 스페이드 퀸이나 높은 하트를 버리세요.
hearts-tip-queen = 이 트릭에 스페이드 퀸이 있어요. 가져가면 13점이에요.
hearts-tip-jack = 다이아 잭을 노려 보세요. 10점이 줄어요.
hearts-tip-moon = 하트 전부와 퀸을 가져가면 0점, 나머지는 26점씩 받아요.

hearts-shown-way = { $way ->
     [left] 모두 왼쪽으로 세 장을 넘겨요.
     [right] 모두 오른쪽으로 세 장을 넘겨요.
    *[across] 모두 맞은편으로 세 장을 넘겨요.
    }
hearts-shown-receiver = 내 카드를 받을 사람: { whom }.
hearts-shown-received = { $name } 님에게 받은 카드: { $cards }.
hearts-shown-gave = 넘긴 카드: { $cards }.
hearts-shown-broken = 하트 브레이크가 됐어요.
hearts-shown-unbroken = 하트 브레이크 전이에요.
hearts-shown-seat = { $name }: { hearts-score }.
hearts-shown-seat-taken = { $name }: { hearts-score }, 이번 판 { $points }.
hearts-shown-values = 하트는 1점, 스페이드 퀸은 13점이에요.
hearts-shown-values-jack = { hearts-shown-values } 다이아 잭은 -10점이에요.
hearts-shown-gain = { $name }: 이번 판 { hearts-score }.
hearts-shown-taken = 가져간 카드: { $cards }.
hearts-count = 하트 { $count }장

hearts-told-passed = { Who-subject } { $count }장을 넘겼어요.
hearts-told-trick = { $count ->
     [0] { Who-subject } 트릭을 가져갔어요.
    *[other] { Who-subject } 트릭을 가져가 { hearts-score }을 받았어요.
    }
hearts-told-moon = { Who-subject } 슛 더 문에 성공했어요! 나머지는 26점씩 받아요.
hearts-outcome = { Who-subject } 스페이드 퀸을 가져갔어요.

hearts-hint-pass = { $card } 카드를 넘기세요.
hearts-hint-play = { $card } 카드를 내세요.
hearts-why = { $why ->
     [unguarded] 낮은 스페이드가 적어서 13점을 떠안을 수 있어요.
     [high] 이렇게 높은 카드는 원치 않는 트릭을 가져와요.
     [shortens] 이 무늬가 빨리 없어질수록 점수를 빨리 버릴 수 있어요.
     [weak] 슛 더 문을 노릴 만한 패이고, 이 카드는 필요 없어요.
     [only] 낼 수 있는 카드가 이것뿐이에요.
     [settled] 남은 점수가 없으니 아무 카드나 괜찮아요.
     [shoots] 다른 누구도 하트나 퀸을 가져가지 않았으니 슛 더 문을 노려 보세요.
     [stops] 한 사람이 점수를 다 가져갔어요. 이걸로 슛 더 문을 막을 수 있어요.
     [jack] 다이아 잭(-10점)을 가져올 수 있어요.
     [unloads] 트릭을 이기지 못하니 이 점수는 다른 사람에게 가요.
     [ducks] 트릭을 이기지 못하니 아무것도 받지 않아요.
     [free] 이 트릭에는 점수가 없어서 가져와도 안전해요.
     [drives] 낮은 스페이드는 퀸을 끌어내는 데 도움이 돼요.
     [low] 남은 같은 무늬가 대부분 더 높아서 트릭을 피할 것 같아요.
    *[risks] 트릭을 가져올 수도 있지만, 길게 보면 손해가 가장 적어 보여요.
    }
