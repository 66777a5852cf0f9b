concentration-blurb = 2枚めくって場所を覚え、ペアをたくさん集めよう。
concentration-score = { $count }ペア
concentration-aim = ペアの数で勝負
concentration-rules =
    伏せた{ $cards }枚のカードから、{ concentration-score }を探します。
    - 自分の番に、番号で選んで**2枚**を順にめくります。
    - **そろえば**ペアをもらって、もう一度。
    - はずれたら次の人の番。2枚は次にめくるまで見えているので、よく覚えましょう。
    - カードの場所は変わりません。前に見たカードもめくれます。
    場のカードがなくなったとき、ペアが一番多い人の勝ちです。

concentration-option-pairs = ペア数
    .help = 場に並べるペアの数
concentration-option-deck = 絵柄
    .help = カードに描かれる絵
    .alphabet = アルファベット
    .numbers = 数字
    .animals = 動物
    .transportation = 乗り物
    .household = 日用品
    .music = 音楽

concentration-button-card = { $position }番
concentration-button-face-up = { $position }番：{ $picture }
concentration-button-taken = { $position }番：獲得済み
concentration-button-symbol = 「{ $symbol }」
concentration-menu = { $first }〜{ $last }番から1枚めくる

concentration-prompt-flip = 1枚めくろう。
concentration-prompt-again = そろった！もう一度。
concentration-prompt-second = もう1枚の{ $picture }はどこ？
concentration-prompt-second-spelled = 同じカードを探そう。

concentration-tip-match = 2枚めくって、そろえばペアをもらってもう一度めくれます。
concentration-tip-remember = はずれたカードは同じ場所に伏せられます。位置を覚えましょう。
concentration-tip-most = 場のカードがなくなったとき、ペアが一番多い人の勝ちです。

concentration-card-at = { $position }番の{ $picture }
concentration-shown-face-up = 表向き：{ $cards }。
concentration-shown-face-down = 裏向き：{ $positions }。
concentration-run = { $first }〜{ $last }
concentration-shown-score = { Who }：{ concentration-score }。
concentration-shown-seat = { $count ->
     [0] { Who }：{ concentration-score }。
    *[other] { Who }：{ concentration-score }（{ $pairs }）。
    }

concentration-told-matched = { Who }が{ $pairs }をそろえた。
concentration-told-flipped = { $count ->
     [0] { Who }が{ $card }をめくった。
    *[other] { Who }が{ $pairs }をそろえ、{ $card }をめくった。
    }
concentration-told-missed = { $count ->
     [0] { Who }は{ $cards }ではずれ。
    *[other] { Who }は{ $pairs }をそろえたあと、{ $cards }ではずれ。
    }

concentration-outcome = { Who }が最後のペア、{ $picture }を取った。
concentration-ending-found = { Who }のペア：{ $pairs }。

concentration-hint = { $position }番をめくりましょう。
concentration-why-known = { $picture }は{ $first }番と{ $second }番で見ています。
concentration-why-new = わかっているペアがないので、新しいカードを。まだ見ていないのは{ $count }枚です。
concentration-why-old = あえて見たことのあるカードを。新しくめくると相手のほうが得をします。

concentration-preset-quick = サクッと{ $pairs }ペア
