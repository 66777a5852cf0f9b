go-fish-blurb = カードをおねだり。誰が何を持っているか覚えて、セットを集めよう。
go-fish-rated = 3人以上で、1ラウンド分以上続くゲームはレート対象です。
go-fish-score = { $count }セット

go-fish-aim = { $count ->
     [0] セット数で勝負
    *[other] { go-fish-score }先取
    }
go-fish-rules =
    同じ数字{ $pairs ->
         [yes] 2
        *[no] 4
    }枚の**セット**を集めます。そろうと自動で場に出ます。
    - 自分の番に相手を選び、手札にある数字を持っているか**聞きます**。
    - 相手が持っていれば全部もらって、もう一度。
    - なければ**ゴーフィッシュ**。1枚引いて次の人の番です。聞いた数字を引けたら、もう一度。
    - 手札がないときは1枚引きます。山札もなければお休みです。
    コツ：数字を聞いてきた人は、その数字を持っています。覚えておきましょう！
    { $count ->
         [0] 全セットがそろったとき、一番多い人の勝ちです。
        *[other] 誰かが{ go-fish-score }に届くまでラウンドを続けます。
    }

go-fish-option-match_pairs = 2枚でセット
    .help = 同じ数字4枚ではなく2枚でセットになる
go-fish-option-books_to_win = 目標セット数
    .help = 誰かがこの数に届くまで続ける。未設定なら1ラウンド

go-fish-button-back = 戻る
go-fish-button-ask = { whom }に聞く
go-fish-button-rank = { $count ->
     [1] { ranks }
    *[other] { ranks }（{ $count }枚）
    }

go-fish-prompt-whom = { $again ->
     [yes] もう一度！誰に聞く？
    *[no] 誰に聞く？
    }
go-fish-prompt-rank = ほしい数字を選ぼう。
go-fish-prompt-steps = まず相手を選ぼう。
go-fish-prompt-of = **{ whom }**に聞きます。

go-fish-tip-ask = 手札にある数字を聞きます。相手が持っていれば全部もらって、もう一度。
go-fish-tip-fish = はずれたら1枚引きます。聞いた数字でなければ、番は終わりです。
go-fish-tip-book = 同じ数字{ $pairs ->
     [yes] 2
    *[no] 4
    }枚でセットになり、自動で場に出ます。セットの数で勝負です。
go-fish-tip-empty = 手札がないときは、山札がある限り1枚引きます。
go-fish-tip-remember = 数字を聞いてきた人は、その数字を持っています。誰が何を聞いたか覚えましょう！

go-fish-card-count = { $cards }枚
go-fish-shown-hand = あなたの手札：{ $cards }。
go-fish-shown-held = { rank }が{ $count }枚
go-fish-shown-rank = { rank }（{ $suits }）
go-fish-shown-stock = 山札は{ go-fish-card-count }。
go-fish-shown-seat = { Who }：{ go-fish-card-count }、{ go-fish-score }。
go-fish-shown-seat-with-books = { Who }：{ go-fish-card-count }、{ go-fish-score }（{ $books }）。

go-fish-told = { $ending ->
     [go-fish] { Who }は{ $deeds }。ゴーフィッシュ！
     [lucky] { Who }は{ $deeds }。ラッキー！
     [book] { Who }は{ $deeds }！
    *[plain] { Who }は{ $deeds }。
    }
go-fish-deed-asked = { whom }に{ ranks }があるか聞いた
go-fish-deed-got = { whom }から{ a-rank }を{ $count }枚もらった
go-fish-deed-fished = { $card }を引いた
go-fish-deed-drew = 手札切れで{ $card }を引いた
go-fish-deed-drew-unseen = 手札切れで1枚引いた
go-fish-deed-booked = { $books }のセットをそろえた
go-fish-deed-passed = 聞く相手がいなくてパスした

go-fish-outcome-dealt = 配られたセットだけで、誰も聞かないうちに決着。
go-fish-ending-books = { Who }のセット：{ $books }。

go-fish-hint = { whom }に{ ranks }があるか聞きましょう。
go-fish-why-known = { $book ->
     [yes] 少なくとも{ $count }枚持っているはず。これでセット完成です！
    *[no] 少なくとも{ $count }枚持っているはずです。
    }
go-fish-why-chance = { $percent ->
     [0] 手札に{ $count }枚あります。望み薄ですがダメ元で。
    *[other] 手札に{ $count }枚あり、当たる確率は約{ $percent }%です。
    }

go-fish-preset-quick = サクッと{ $books_to_win }セット先取
go-fish-preset-single-hand = 1ラウンド勝負
go-fish-caution = { $is_usual ->
     [yes] この設定では、たいてい配った時点で決着します。**{ button-setup }**で**{ go-fish-option-books_to_win }**を増やしましょう。
    *[no] この設定では、配った時点で決着することがあります。**{ button-setup }**で**{ go-fish-option-books_to_win }**を増やしましょう。
    }
