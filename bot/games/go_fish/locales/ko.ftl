go-fish-blurb = 카드를 달라고 하고, 누가 뭘 가졌는지 기억해 세트를 모으세요.
go-fish-rated = 3명 이상이 한 판 이상 하는 게임은 반영돼요.
go-fish-score = { $count }세트

go-fish-aim = { $count ->
     [0] 세트가 많으면 승리
    *[other] 목표 { go-fish-score }
    }
go-fish-rules =
    같은 숫자 { $pairs ->
         [yes] 두
        *[no] 네
    } 장으로 **세트**를 만드세요. 세트는 자동으로 내려놓아요.
    - 내 차례에 상대를 골라, 내가 가진 숫자 하나를 **요청**해요.
    - 상대에게 있으면 모두 받고 한 번 더 해요.
    - 없으면 **고 피시**! 한 장 뽑고 차례가 넘어가요. 요청한 숫자를 뽑으면 한 번 더 해요.
    - 패가 비면 한 장 뽑고, 더미도 없으면 쉬어요.
    팁: 요청한 사람은 그 숫자를 갖고 있어요. 기억해 두세요!
    { $count ->
         [0] 세트가 모두 완성됐을 때 가장 많이 모은 사람이 이겨요.
        *[other] 누군가 { go-fish-score }를 모을 때까지 판을 이어 가요.
    }

go-fish-option-match_pairs = 두 장 세트
    .help = 같은 숫자 네 장 대신 두 장이 한 세트예요
go-fish-option-books_to_win = 목표 세트
    .help = 누군가 이만큼 모을 때까지 해요. 정하지 않으면 단판이에요

go-fish-button-back = 뒤로
go-fish-button-ask = { whom }에게 요청
go-fish-button-rank = { $count ->
     [1] { ranks }
    *[other] { ranks } ({ $count }장)
    }

go-fish-prompt-whom = { $again ->
     [yes] 한 번 더! 누구에게 요청할까요?
    *[no] 누구에게 요청할까요?
    }
go-fish-prompt-rank = 요청할 숫자를 고르세요.
go-fish-prompt-steps = 먼저 상대를 고르세요.
go-fish-prompt-of = **{ $whom }** 님에게 요청해요.

go-fish-tip-ask = 내가 가진 숫자를 요청하세요. 상대에게 있으면 모두 받고 한 번 더 해요.
go-fish-tip-fish = 허탕이면 한 장 뽑아요. 요청한 숫자가 아니면 차례가 끝나요.
go-fish-tip-book = 같은 숫자 { $pairs ->
     [yes] 두
    *[no] 네
    } 장은 세트가 되어 자동으로 내려놓아요. 세트가 많아야 이겨요.
go-fish-tip-empty = 패가 비면 더미가 남아 있는 한 한 장 뽑아요.
go-fish-tip-remember = 요청한 사람은 그 숫자를 갖고 있어요. 뭘 요청했는지 기억하세요!

go-fish-card-count = { $cards }장
go-fish-shown-hand = 내 패: { $cards }.
go-fish-shown-held = { $count ->
     [1] { rank }
    *[other] { ranks } 카드 { $count }장
    }
go-fish-shown-rank = { $suits } { rank }
go-fish-shown-stock = 더미: { go-fish-card-count }.
go-fish-shown-seat = { Who }: { go-fish-card-count }, { go-fish-score }.
go-fish-shown-seat-with-books = { Who }: { go-fish-card-count }, { go-fish-score }({ $books }).

go-fish-told = { $ending ->
     [go-fish] { Who-subject } { $deeds }어요. 고 피시!
     [lucky] { Who-subject } { $deeds }어요. 월척!
     [book] { Who-subject } { $deeds }어요!
    *[plain] { Who-subject } { $deeds }어요.
    }
go-fish-deed-asked = { whom }에게 { ranks } 카드를 요청했
go-fish-deed-got = { whom }에게서 { ranks } 카드 { $count }장을 받았
go-fish-deed-fished = { $card } 카드를 뽑았
go-fish-deed-drew = 패가 비어 { $card } 카드를 뽑았
go-fish-deed-drew-unseen = 패가 비어 한 장 뽑았
go-fish-deed-booked = { $books } 세트를 완성했
go-fish-deed-passed = 요청할 상대가 없어 패스했

go-fish-outcome-dealt = 요청해 보기도 전에 처음 받은 세트로 승부가 났어요.
go-fish-ending-books = { Whose } 세트: { $books }.

go-fish-hint = { whom }에게 { ranks } 카드를 요청하세요.
go-fish-why-known = { $book ->
     [yes] 적어도 { $count }장은 갖고 있고, 받으면 세트 완성이에요!
    *[no] 적어도 { $count }장은 갖고 있어요.
    }
go-fish-why-chance = { $percent ->
     [0] 내게 { $count }장 있고, 가능성은 낮아요.
    *[other] 내게 { $count }장 있고, 확률은 약 { $percent }%예요.
    }

go-fish-preset-quick = 빠른 게임({ $books_to_win }세트)
go-fish-preset-single-hand = 단판
go-fish-caution = { $is_usual ->
     [yes] 이대로면 대개 카드를 돌리자마자 끝나요. **{ button-setup }**에서 **{ go-fish-option-books_to_win }** 수를 올려 주세요.
    *[no] 이대로면 가끔 카드를 돌리자마자 끝나요. **{ button-setup }**에서 **{ go-fish-option-books_to_win }** 수를 올려 주세요.
    }
