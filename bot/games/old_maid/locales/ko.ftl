old-maid-blurb = 한 장씩 뽑아 짝을 내려놓으세요. 도둑이 남으면 져요.
old-maid-score = 도둑 { $count }번
old-maid-aim = { $count ->
     [1] 도둑을 피하세요
    *[other] { old-maid-score }이면 종료
    }
old-maid-rules =
    모든 카드에 짝이 있지만 **도둑**만 없어요. 끝까지 들고 있지 마세요!
    - 짝은 처음 받을 때도, 나중에 맞을 때도 자동으로 내려놓아요.
    - 내 차례에 상대가 엎어서 내민 패에서 **한 장**을 뽑아요. 무슨 카드인지는 둘만 알아요.
    - 그다음 내 패를 섞어 다음 사람에게 내밀어요.
    - 카드가 다 없어지면 **탈출**이에요.
    { $count ->
         [1] 마지막에 도둑을 든 사람이 지고, 나머지는 모두 이겨요.
        *[other] 누군가 도둑에 { $count }번 걸릴 때까지 판을 이어 가요. 가장 적게 걸린 사람이 이겨요.
    }

old-maid-option-maids_to_end = 도둑 횟수
    .help = 누군가 도둑에 이만큼 걸리면 게임이 끝나요
old-maid-option-deck = 카드 그림
    .help = 카드에 들어갈 그림
    .animals = 동물
    .transportation = 탈것
    .household = 생활용품
    .music = 음악

old-maid-button-take = { $position }번 카드 뽑기
old-maid-prompt-take = { $whom ->
     [you] 내 패에서 뽑으세요.
    *[other] { $whom } 님 패에서 뽑으세요.
    }
old-maid-prompt-last = { $whom ->
     [you] 내 마지막 장을 뽑으세요.
    *[other] { $whom } 님의 마지막 장을 뽑으세요.
    }

old-maid-tip-take = 카드가 엎어져 있으니 아무거나 고르세요. 짝은 자동으로 내려놓아요.
old-maid-tip-maid = 도둑은 짝이 없어요. 다음 사람이 뽑아 가길 빌어 봐요!
old-maid-tip-safe = 카드가 다 없어지면 탈출! 마지막에 남은 사람이 도둑을 갖게 돼요.

old-maid-card-count = { $cards }장
old-maid-shown-offer = { Who-subject } { old-maid-card-count }을 엎어서 내밀어요.
old-maid-shown-hand = 내 패: { $cards }.
old-maid-shown-seat = { Who }: { $facts }.
old-maid-fact-holds = { $cards ->
     [0] 탈출
    *[other] { old-maid-card-count }
    }
old-maid-fact-paired = 짝: { $pairs }
old-maid-fact-pair = { $count ->
     [1] { $picture }
    *[other] { $picture } 두 쌍
    }

old-maid-card-spelled = { $picture }
old-maid-card-maid = 도둑 { $symbol }
old-maid-told-dealt = 처음 받은 패의 짝을 내려놓았어요.
old-maid-told-took = { Who-subject } { whom }에게서 { $card } 카드를 뽑았어요.
old-maid-told-took-unseen = { Who-subject } { whom }에게서 한 장 뽑았어요.
old-maid-told-paired = { Who-subject } { whom }에게서 { $card } 카드를 뽑아 짝을 맞췄어요.
old-maid-told-paired-unseen = { Who-subject } { whom }에게서 한 장 뽑아 { $card } 짝을 맞췄어요.
old-maid-told-safe = { Who-subject } 탈출했어요!
old-maid-told-all-safe = { $group } 탈출!
old-maid-outcome = { Who-subject } 도둑에 걸렸어요!

old-maid-preset-single-hand = 단판
