### Gin Rummy in Korean, model-translated. Terms: meld 조합, set 세트, run 런, deadwood 데드우드, knock
### 노크, lay off 붙이기, undercut 언더컷, discard 버리기, upcard 공개 카드.

gin-rummy-blurb = 뽑고 버리며 세트와 런을 만들고 노크하세요. 2인용.
gin-rummy-rated = 목표 점수가 100 이상이면 반영돼요.
gin-rummy-score = { $count }점
gin-rummy-aim = 목표 { gin-rummy-score }
gin-rummy-rules =
    { "" }**조합**을 만드세요. 같은 숫자 3~4장이나, 같은 무늬로 이어지는 3장 이상이에요. 패는 자동으로 정리돼요.
    - 나머지 카드는 **데드우드**예요. 에이스는 가장 낮고 1점, 그림 카드는 10점, 나머지는 숫자대로예요.
    - 내 차례에는 더미에서 **뽑거나** 맨 위의 버린 카드를 **가져온** 뒤, 다른 카드 한 장을 버려요. 첫 공개 카드는 가져오거나 패스만 할 수 있어요.
    - { $oklahoma ->
         [yes] 버린 뒤 데드우드가 첫 공개 카드의 점수 이하면 **노크**로 판을 끝낼 수 있어요.
        *[no] 버린 뒤 데드우드가 10점 이하면 **노크**로 판을 끝낼 수 있어요.
    }
    - 상대는 내 조합에 맞는 카드를 **붙이고**, 나는 데드우드 차이만큼 얻어요. 상대가 같거나 더 낮으면 **언더컷**으로 상대가 차이와 25점을 얻어요.
    - 데드우드가 없으면 **진**이에요. 25점과 상대의 데드우드를 모두 얻고, 붙이기도 없어요.
    - 더미가 두 장 남을 때까지 노크가 없으면 아무도 점수를 못 얻어요.
    누군가 { gin-rummy-score }이 될 때까지 계속해요.

gin-rummy-option-winning_score = 목표 점수
    .help = 게임이 끝나는 점수
gin-rummy-option-oklahoma = 오클라호마
    .help = 첫 공개 카드가 노크 한도를 정해요

gin-rummy-button-draw = 뽑기
gin-rummy-button-take = { $card } 가져오기
gin-rummy-button-pass = 패스
gin-rummy-button-knock = 노크
gin-rummy-button-gin = 진
gin-rummy-button-back = 뒤로
gin-rummy-button-leaves = { $card } ({ $deadwood })

gin-rummy-prompt-first = 가져오거나 패스하세요.
gin-rummy-prompt-draw = 뽑거나 가져오세요.
gin-rummy-prompt-discard = 한 장 버리세요.
gin-rummy-prompt-knock = 노크하거나 버리세요.
gin-rummy-prompt-gin = 진이에요!
gin-rummy-prompt-which = 버리면서 노크하세요.
gin-rummy-prompt-left = 괄호 안은 남게 될 데드우드예요.

gin-rummy-tip-melds = 같은 숫자 세 장이나 같은 무늬로 이어지는 세 장을 모으세요. 에이스는 가장 낮아요.
gin-rummy-tip-discard = 조합에 없는 카드는 데드우드라서 불리해요. 높은 카드부터 버리세요.
gin-rummy-tip-limit = 데드우드를 { $limit }점까지 줄이면 노크로 판을 끝낼 수 있어요.
gin-rummy-tip-knock = 노크하면 판이 끝나요. 데드우드가 상대보다 적으면 점수를 얻어요.
gin-rummy-tip-stock = 더미가 두 장 남으면, 노크가 없을 때 판이 끝나요.

gin-rummy-shown-top = 맨 위 버린 카드: { $card }.
gin-rummy-shown-new = 새 카드: { $card }.
gin-rummy-shown-melds = 조합: { $cards }.
gin-rummy-shown-laid-off = 붙인 카드: { $cards }.
gin-rummy-shown-deadwood = 데드우드 { $deadwood }점: { $cards }.
gin-rummy-shown-after = 버린 뒤에는 최소 { $deadwood }점.
gin-rummy-shown-limit = 노크 한도: { $limit }점.
gin-rummy-shown-stock = 더미: { $cards }장.
gin-rummy-shown-seat = { Who }: { gin-rummy-score }.
gin-rummy-set = { rank }({ $suits })

gin-rummy-told-turned = 첫 공개 카드: { $card }.
gin-rummy-told = { Who-subject } { $deeds }어요.
gin-rummy-deed-drew = 한 장 뽑았
gin-rummy-deed-took = { $card } 카드를 가져왔
gin-rummy-deed-discarded = { $card } 카드를 버렸
gin-rummy-deed-passed = 패스했

gin-rummy-outcome-knock = { Who-subject } 노크해서 { gin-rummy-score }을 얻었어요: 데드우드 { $high } − { $low }.
gin-rummy-outcome-gin = 진! { Who-subject } { gin-rummy-score }을 얻었어요: 보너스 25 + 데드우드 { $high }.
gin-rummy-outcome-undercut = 언더컷! { Who-subject } { gin-rummy-score }을 얻었어요: 보너스 25 + 데드우드 { $high } − { $low }.
gin-rummy-outcome-no-score = 더미가 떨어져서 아무도 점수를 못 얻었어요.
gin-rummy-ending-hand = { Who }: { $hand }

gin-rummy-hint-draw = 더미에서 뽑으세요.
gin-rummy-hint-take = 버린 카드를 가져오세요.
gin-rummy-hint-pass = 패스하세요.
gin-rummy-hint-discard = { $card } 카드를 버리세요.
gin-rummy-hint-knock = { $card } 카드를 버리고 노크하세요.

gin-rummy-why-must-draw = 둘 다 패스했어요.
gin-rummy-why-melds = 조합에 들어가요.
gin-rummy-why-little-help = 공개된 카드는 별 도움이 안 돼요.
gin-rummy-why-leaves = 그러면 데드우드를 { $deadwood }점으로 만들 수 있어요.
gin-rummy-why-gin = 진을 하세요. 25점을 더 얻고 언더컷도 안 당해요.
gin-rummy-why-waits = 노크할 수도 있지만 진이나 언더컷을 노리는 편이 나아 보여요.
gin-rummy-why-highest = 데드우드 중에 이보다 점수가 높은 카드는 없어요.
gin-rummy-why-keeps = 조합이 될 길이 더 많은 { $card } 카드를 남겨요.
gin-rummy-why-safer = 상대가 쓸 가능성이 더 높은 { $card } 카드를 남겨요.
gin-rummy-why-ahead = 상대의 데드우드가 더 많을 것 같아요.

gin-rummy-preset-quick = 빠른 게임({ $winning_score }점)
gin-rummy-preset-single-hand = 단판
