concentration-blurb = 두 장씩 뒤집고 기억해서 짝을 가장 많이 찾으세요.
concentration-score = { $count }쌍
concentration-aim = 짝이 많으면 승리
concentration-rules =
    엎어 놓은 카드 { $cards }장에서 { concentration-score }을 찾아요.
    - 내 차례에 번호를 골라 **두 장**을 하나씩 뒤집어요.
    - **짝**이 맞으면 가져가고 한 번 더 해요.
    - 틀리면 차례가 넘어가요. 두 장은 다음 카드를 뒤집을 때까지 보이니 잘 봐 두세요.
    - 카드 위치는 바뀌지 않고, 이미 본 카드도 뒤집을 수 있어요.
    카드가 다 없어졌을 때 짝이 가장 많으면 이겨요.

concentration-option-pairs = 짝 개수
    .help = 바닥에 깔 짝의 수
concentration-option-deck = 카드 그림
    .help = 카드에 들어갈 그림
    .alphabet = 알파벳
    .numbers = 숫자
    .animals = 동물
    .transportation = 탈것
    .household = 생활용품
    .music = 음악

concentration-button-card = { $position }번 카드
concentration-button-face-up = { $position }번: { $picture }
concentration-button-taken = { $position }번: 가져감
concentration-button-symbol = “{ $symbol }”
concentration-menu = { $first }~{ $last }번 카드 뒤집기

concentration-prompt-flip = 카드를 뒤집으세요.
concentration-prompt-again = 맞췄어요! 한 번 더.
concentration-prompt-second = { $picture } 짝을 찾으세요.
concentration-prompt-second-spelled = 짝을 찾으세요.

concentration-tip-match = 두 장을 뒤집어요. 짝이 맞으면 가져가고 한 번 더 해요.
concentration-tip-remember = 틀린 카드는 그 자리에 다시 엎어지니 위치를 기억하세요.
concentration-tip-most = 카드가 다 없어졌을 때 짝이 가장 많으면 이겨요.

concentration-card-at = { $position }번 { $picture }
concentration-shown-face-up = 앞면: { $cards }.
concentration-shown-face-down = 뒷면: { $positions }.
concentration-run = { $first }부터 { $last }까지
concentration-shown-score = { Who }: { concentration-score }.
concentration-shown-seat = { $count ->
     [0] { Who }: { concentration-score }.
    *[other] { Who }: { concentration-score }({ $pairs }).
    }

concentration-told-matched = { Who-subject } { $pairs } 짝을 맞췄어요.
concentration-told-flipped = { $count ->
     [0] { Who-subject } { $card } 카드를 뒤집었어요.
    *[other] { Who-subject } { $pairs } 짝을 맞추고 { $card } 카드를 뒤집었어요.
    }
concentration-told-missed = { $count ->
     [0] { Who-subject } { $cards } 카드를 뒤집었지만 꽝이에요.
    *[other] { Who-subject } { $pairs } 짝을 맞춘 뒤 { $cards } 카드에서 틀렸어요.
    }

concentration-outcome = { Who-subject } 마지막 짝을 가져갔어요: { $picture }.
concentration-ending-found = { Whose } 짝: { $pairs }.

concentration-hint = { $position }번 카드를 뒤집으세요.
concentration-why-known = { $first }번과 { $second }번에서 { $picture } 카드를 봤어요.
concentration-why-new = 아는 짝이 없으니 새 카드를 열어 봐요. 안 본 카드는 { $count }장이에요.
concentration-why-old = 이미 본 카드 맞아요. 새 카드를 열면 상대에게 더 유리하거든요.

concentration-preset-quick = 빠른 게임({ $pairs }쌍)
