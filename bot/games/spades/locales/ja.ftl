### Spades, model-translated. Terms: bid = ビッド, nil = ニル, bag = バッグ, trumps = 切り札.

spades-blurb = ペアを組み、取るトリック数を宣言。切り札はスペード。
spades-rated = 目標点が500以上で、8ラウンド未満の制限がないゲームはレート対象です。
spades-score = { $count }点
spades-aim = { spades-score }先取
spades-aim-hands = { $count }ラウンド勝負

spades-rules-play =
    向かいの**パートナー**と得点を共有します。13枚ずつ配られ、取るトリック数を**ビッド**（宣言）します。
    - 1人がリードし、ほかの人が1枚ずつ出します。これが**トリック**です。同じマークがあれば必ず出し、なければ何でも出せます。
    - **切り札はスペード**です。最も強いスペード、なければリードされたマークの最も強いカードが勝ちます。Aが最強で、勝った人が次をリードします。
    - スペードは、誰かが1枚出すまでリードできません。スペードしかないときは別です。
    - 2人のビッドの合計を取れば、ビッド1につき10点です。届かなければ同じだけ失います。
spades-rules-bags = - 余分なトリックは**バッグ**で、1つ1点です。バッグは持ち越され、10個ごとに100点を失います。
spades-rules-no-bags = - 余分なトリックは1つ1点です。
spades-rules-nil = - **ニル**は1トリックも取らない宣言です。成功で100点、1つでも取ると100点を失います。取った分は余分なトリックで、パートナーのビッドには数えません。
spades-rules-winning = ラウンド終了時にどちらかが{ spades-score }か-200点に達すると終わり、得点の高い側が勝ちます。
spades-rules-hands = 遅くとも第{ $number }ラウンドで終わります。

spades-option-winning_score = 目標点
    .help = この点数に届くとゲーム終了
spades-option-hands = ラウンド数
    .help = このラウンド数でゲーム終了
spades-option-no_bags = バッグの減点なし
    .help = バッグが10個たまっても減点しない
spades-option-no_nil = ニルなし
    .help = ビッドは1以上

spades-button-bid = { $bid ->
     [0] ニルをビッド
    *[other] { $bid }をビッド
    }
spades-button-nil = ニル…
spades-button-higher = { $bid }以上…
spades-button-back = 戻る
spades-prompt-bid = 何トリック取る？
spades-prompt-nil =
    1つも取らないと宣言する？
    ニルは成功で100点、1つでも取ると100点を失います。
spades-prompt-lead = スペード以外を出そう。

spades-tip-bid = A、K、強いスペードを数えましょう。ビッドはパートナーと合計します。
spades-tip-play = スペードが出なければ、リードされたマークの最も強いカードが勝ちます。
spades-tip-trump = 切り札を使えます。スペードはほかのどのマークにも勝ちます。
spades-tip-nil = ニルを守るには、負けるカードのうち最も強いものを出しましょう。
spades-tip-cover = パートナーはニルです。強いカードを出して守りましょう。
spades-tip-bags = ビッド達成です。この先はバッグになり、10個で100点を失います。

spades-shown-seat = { $bid ->
     [0] { $name }：ニル、獲得{ $taken }。
    *[other] { $name }：ビッド{ $bid }、獲得{ $taken }。
    }
spades-shown-side = { $group }：{ $facts }。
spades-fact-tricks = ビッド{ $bid }のうち獲得{ $taken }
spades-fact-bags = バッグ{ $count }個
spades-fact-term = { $term }（{ $points }）
spades-shown-unbroken = 切り札はスペードで、まだ出ていません。
spades-shown-broken = 切り札はスペードで、リードできます。

spades-told-bid = { $bid ->
     [0] { Who }がニルをビッドした。
    *[other] { Who }が{ $bid }をビッドした。
    }
spades-told-trick = { Who }がトリックを取った。
spades-outcome = { $group }：このラウンドは{ $points }。

spades-hint-bid = { spades-button-bid }しましょう。
spades-hint-play = { $card }を出しましょう。
spades-why-holds = 手札の強さはそのくらいです（スペード{ $spades }枚、ほかのAとK{ $honours }枚）。
spades-why = { $aim ->
     [nil] この手札なら全トリックで負けられる見込みがあります。
     [catch_up] このラウンドで終わるかもしれず、控えめなビッドでは追いつけません。
     [duck] このカードは勝たないので、ニルはこのトリックを切り抜けます。
     [hope] 誰かが上を出せば、ニルは助かります。
     [cover] パートナーのニルを守る助けになります。
     [attack] ニルの相手が勝っている状態を保てます。
     [press] 低いカードで進めれば、ニルの相手が取らされるかもしれません。
     [win] これには誰も勝てません。
     [top] このマークの残りで最強なので、勝てるのはスペードだけです。
     [try] ひとまず勝てますが、もっと強いカードが残っています。
     [exit] このマークにはもっと強いカードが残っていて、それを誘い出せるかもしれません。
     [partner] パートナーが勝っているので、任せましょう。
     [no_bag] もうトリックは要らず、取るとバッグになります。
     [wait] ここは見送り、強いカードを後に残しましょう。
     [lost] ここは取れないので、このカードを手放しましょう。
    *[forced] ほかに選択肢はありません。
    }

spades-preset-quick = サクッと{ $hands }ラウンド
spades-preset-single-hand = 1ラウンド勝負
