### Euchre. Model-translated.
### Terms: 으뜸패, 공개 카드, 선언, 공격 팀, 수비 팀, 라이트 바우어, 레프트 바우어, 단독, 쉬기.

euchre-blurb = 으뜸패를 정하고 파트너와 다섯 트릭 중 셋을 따세요.
euchre-rated = 목표가 10점 이상인 게임은 레이팅에 반영돼요.
euchre-score = { $count }점
euchre-tricks = { $tricks }트릭
euchre-aim = 목표 { euchre-score }
euchre-preset-quick = 빠른 게임({ $winning_score }점)
euchre-preset-single-hand = 한 판 승부

euchre-rules-bidding =
    맞은편 사람이 **파트너**예요. 9부터 에이스까지 쓰고, 다섯 장씩 받은 뒤 한 장을 펼쳐요. 이것이 **공개 카드**예요.
    - 차례대로 패스하거나 그 무늬를 **으뜸패**로 **선언**해요. 선언이 나오면 딜러가 공개 카드를 갖고 다른 한 장을 몰래 버려요.
    - 모두 패스하면 다른 무늬를 선언할 수 있어요.
euchre-rules-redeal = - 또 모두 패스하면 다음 사람이 카드를 돌려요.
euchre-rules-stuck = - 딜러는 두 번째에는 패스할 수 없어요.
euchre-rules-play =
    - 으뜸패 잭인 **라이트 바우어**가 가장 높아요. 다음은 같은 색의 다른 잭인 **레프트 바우어**로, 원래 무늬가 아니라 으뜸패로 쳐요. 그다음은 에이스, 킹, 퀸, 10, 9예요.
    - 한 장씩 내서 **트릭**을 겨뤄요. 첫 카드의 무늬가 있으면 꼭 내야 해요. 가장 높은 으뜸패가, 없으면 그 무늬의 가장 높은 카드가 이기고, 이긴 사람이 먼저 내요.
    - 선언한 **공격 팀**은 서너 트릭이면 1점, 다섯 트릭이면 2점이에요. 그보다 적으면 **유커**가 되어 수비 팀이 2점을 얻어요.
    - **단독**으로 선언하면 파트너는 쉬고, 다섯 트릭이 4점이에요.
    먼저 { euchre-score }을 얻은 팀이 이겨요.

euchre-option-winning_score = 목표 점수
    .help = 게임이 끝나는 점수
euchre-option-stick_the_dealer = 딜러 강제 선언
    .help = 모두 두 번 패스하면 딜러가 꼭 선언해요

euchre-button-call = 선언: { $what }
euchre-button-alone = 단독: { $what }
euchre-gets-you = { $card } 내가 받음
euchre-gets-partner = { $card } 파트너 { $name }에게
euchre-gets-opponent = { $card } 상대 { $name }에게
euchre-gets-nobody = { $card } 아무도 안 받음
euchre-button-pass = 패스
euchre-button-go-alone = 단독…
euchre-button-back = 뒤로
euchre-button-trump = { $card } (으뜸패)
euchre-bower = { $card } (레프트 바우어, 으뜸패)

euchre-prompt-call = { $suit } 선언할까요?
euchre-prompt-name = 선언하거나 패스하세요.
euchre-prompt-stuck = 무늬를 꼭 선언하세요.
euchre-prompt-discard = 한 장을 몰래 버리세요.
euchre-prompt-alone =
    파트너 없이 할까요?
    { $name } 님은 쉬어요. 다섯 트릭을 다 따면 2점이 아니라 4점이에요.
euchre-bower-led = 레프트 바우어({ $card })는 { $suit } 취급이라 으뜸패로 시작한 트릭이에요.
euchre-bower-follows = 레프트 바우어({ $card })는 { $suit } 취급이라 같은 무늬로 낼 수 있어요.
euchre-bower-stays = 레프트 바우어({ $card })는 { $suit } 취급이라 { $led } 카드가 아니에요.
euchre-aside-out = 이번 판은 쉬어요. 파트너 { $name } 님이 단독으로 해요.
euchre-aside-decided =
    나머지는 자동 진행돼요.
    무엇을 골라도 점수가 같아요.

euchre-tip-call = 세 트릭을 딸 수 있으면 선언하세요. 가장 센 으뜸패는 그 색의 잭 두 장이에요.
euchre-tip-name = 이제 다른 무늬를 으뜸패로 정할 수 있고, 공개 카드는 아무도 안 가져요.
euchre-tip-discard = 으뜸패와 에이스는 남기세요. 없는 무늬는 으뜸패로 이길 수 있어요.
euchre-tip-lead = 다른 사람은 같은 무늬를 내야 해요. 더 높은 카드나 으뜸패에만 져요.
euchre-tip-follow = 첫 카드의 무늬가 있으면 꼭 내세요. 파트너의 트릭도 함께 세요.
euchre-tip-void = 으뜸패는 다른 무늬를 모두 이겨요. 파트너가 이기고 있으면 아끼세요.

euchre-shown-trumps = 으뜸패: { $suit }. 선언: { Who }.
euchre-shown-out = 단독 플레이, 쉬는 사람: { Who }.
euchre-shown-upcard = 딜러: { Who }. 공개 카드: { $card }.
euchre-shown-taken = 딜러: { Who }. 가져간 카드: { $card }.
euchre-shown-left = 딜러: { Who }. 덮은 카드: { $card }.
euchre-shown-side = { $group }: { euchre-score }.
euchre-shown-tricks = { $group }: { euchre-tricks }.

euchre-told-passed = { Who-subject } 패스했어요.
euchre-told-turned-down = 공개 카드({ $card })를 덮었어요.
euchre-told-called = { Who-subject } { $suit } 무늬를 선언했어요.
euchre-told-alone = { Who-subject } { $suit } 무늬를 단독으로 선언했어요.
euchre-told-took-up = { Who-subject } { $card } 카드를 가져갔어요.
euchre-told-discard = { Who-subject } 한 장을 버렸어요.
euchre-told-own-discard = { $card } 카드를 버렸어요.
euchre-told-trick = { Who-subject } 트릭을 가져갔어요.
euchre-outcome-passed = 모두 패스해서 점수가 없어요.
euchre-outcome-made = 공격 팀이 { euchre-tricks }으로 { euchre-score }을 얻었어요.
euchre-outcome-euchred = 유커! 공격 팀이 { euchre-tricks }에 그쳐 수비 팀이 { euchre-score }을 얻었어요.

euchre-hint-pass = 패스하세요.
euchre-hint-call = { $suit } 무늬를 선언하세요.
euchre-hint-alone = { $suit } 무늬를 단독으로 선언하세요.
euchre-hint-discard = { $card } 카드를 버리세요.
euchre-hint-play = { $card } 카드를 내세요.
euchre-why-holds = 이 패로는 가장 좋아 보여요. 으뜸패 { $trumps }장(바우어 { $bowers }장), 다른 에이스 { $aces }장.
euchre-why-assists = 공개 카드도 파트너가 가져가요.
euchre-why = { $why ->
     [pass-looks-better] 이 패로 선언하면 손해일 것 같아요.
     [feeds-dealer] 선언하면 상대가 으뜸패를 받는데, 이 패로는 만회하기 어려워요.
     [empties-suit] 그 무늬가 없어져서 으뜸패로 이길 수 있어요.
     [least-useful] 가장 덜 필요할 카드예요.
     [only-card] 낼 수 있는 카드가 이것뿐이에요.
     [unbeatable] 상대는 이 카드를 이길 수 없어요.
     [top-of-suit] 으뜸패만 이 카드를 이겨요.
     [helps-maker] 파트너가 선언했으니 으뜸패를 먼저 내서 상대의 으뜸패를 빼세요.
     [draws-trumps] 으뜸패를 먼저 내면 다른 사람도 으뜸패를 써야 해요.
     [goes-ahead] 지금은 가장 높지만 아직 질 수도 있어요.
     [partner-ahead] 파트너가 이기고 있으니 맡기세요.
     [cannot-win] 이 트릭은 딸 수 없고, 이 카드가 가장 덜 아까워요.
     [saves-better] 이 트릭은 넘기고 더 좋은 카드를 아끼세요.
    *[looks-best] 질 수도 있지만 남은 트릭을 보면 가장 좋은 첫 카드 같아요.
    }
