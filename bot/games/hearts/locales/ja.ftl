### Hearts. Terms: to pass = 渡す, breaking hearts = ハートブレイク, shooting the moon = シュート・ザ・ムーン.

hearts-blurb = ハートとスペードのQを避けよう。点が少ない人の勝ち。
hearts-rated = 終了点が100以上のゲームはレート対象です。
hearts-score = { $count }点
hearts-aim = 誰かが{ $count }点に届いたとき最少点の勝ち
hearts-aim-single = 1ラウンドで最少点の勝ち

hearts-rules-points = できるだけ点を取らないようにします。**ハート**は1枚1点、**スペードのQ**は13点です。
hearts-rules-passing = - 最初に全員が**3枚を渡します**。1ラウンド目は左、次は右、その次は向かいへ。4ラウンドごとに、渡さない回があります。
hearts-rules-play =
    - クラブの2から始め、ほかの人が1枚ずつ出します。これが**トリック**です。
    - **リードと同じマーク**があれば必ず出します。その中で一番強いカードがトリックを取り、次をリードします。Aが最強です。
    - 最初のトリックにハートとスペードのQは出せません。ハートが出る（**ハートブレイク**）まで、ハートでリードできません。ほかにカードがなければ出せます。
    - ハート全部とQを取ると**シュート・ザ・ムーン**。自分は0点、ほかの全員が26点です。
hearts-rules-queen-breaks = - スペードのQでもハートブレイクになります。
hearts-rules-jack = - **ダイヤのJ**を取った人は、ムーンでも-10点です。
hearts-rules-winning = ラウンド後に誰かが{ $count }点以上なら、**点が一番少ない人の勝ち**です。
hearts-rules-single = 1ラウンドで、**点が一番少ない人の勝ち**です。

hearts-option-losing_score = 終了点
    .help = この点数で終了し、最少点の勝ち
hearts-option-jack_bonus = Jボーナス
    .help = ダイヤのJは-10点
hearts-option-queen_breaks = Qでハートブレイク
    .help = スペードのQの後はハートでリード可
hearts-option-no_passing = カード交換なし
    .help = 配られたままの手札で遊ぶ

hearts-preset-quick = サクッと{ $losing_score }点まで
hearts-preset-single-hand = 1ラウンドだけ

hearts-button-pass = { $way ->
     [left] 左へ渡す
     [right] 右へ渡す
    *[across] 向かいへ渡す
    }
hearts-prompt-pass = 渡す{ $count }枚を選ぼう。
hearts-prompt-open = { $card }から始めよう。
hearts-prompt-unbroken = ハート以外を出そう。
hearts-prompt-first-trick = クラブがありません。最初のトリックにハートとスペードのQは出せません。

hearts-tip-pass = 強いカードは余計なトリックを取るので渡しましょう。弱いスペードは残します。
hearts-tip-points = 点は少ないほど有利です。取ったハートは1枚1点、スペードのQは13点。
hearts-tip-duck = リードのマークで一番強いカードがトリックを取ります。それより弱く出せば安全です。
hearts-tip-discard = 違うマークは勝たないので、スペードのQや強いハートを捨てましょう。
hearts-tip-queen = このトリックにはスペードのQがあります。取ると13点です。
hearts-tip-jack = ダイヤのJを狙いましょう。10点減ります。
hearts-tip-moon = ハート全部とQを取った人は0点、ほかの全員が26点になります。

hearts-shown-way = { $way ->
     [left] 全員が左へ3枚渡します。
     [right] 全員が右へ3枚渡します。
    *[across] 全員が向かいへ3枚渡します。
    }
hearts-shown-receiver = あなたが渡す相手は{ whom }。
hearts-shown-received = { $name }から：{ $cards }。
hearts-shown-gave = 渡したカード：{ $cards }。
hearts-shown-broken = ハートブレイク済み。
hearts-shown-unbroken = ハートブレイク前。
hearts-shown-seat = { $name }：{ hearts-score }。
hearts-shown-seat-taken = { $name }：{ hearts-score }、このラウンドは{ $points }。
hearts-shown-values = ハートは1点、スペードのQは13点。
hearts-shown-values-jack = { hearts-shown-values }ダイヤのJは-10点。
hearts-shown-gain = { $name }：このラウンドは{ hearts-score }。
hearts-shown-taken = 取ったカード：{ $cards }。
hearts-count = ハート{ $count }枚

hearts-told-passed = { Who }が{ $count }枚渡した。
hearts-told-trick = { $count ->
     [0] { Who }がトリックを取った。
    *[other] { Who }がトリックを取って{ hearts-score }。
    }
hearts-told-moon = { Who }がシュート・ザ・ムーン！ほかの全員に26点。
hearts-outcome = { Who }がスペードのQを取った。

hearts-hint-pass = { $card }を渡しましょう。
hearts-hint-play = { $card }を出しましょう。
hearts-why = { $why ->
     [unguarded] 弱いスペードが少ないので、13点を取らされかねません。
     [high] これほど強いと、余計なトリックを取ってしまいます。
     [shortens] このマークが早くなくなれば、早く点を捨てられます。
     [weak] ムーンを狙える手札で、このカードは要りません。
     [only] 出せるのはこれだけです。
     [settled] もう点は残っていないので、どれでも同じです。
     [shoots] ほかの誰もハートやQを取っていません。ムーンを狙いましょう。
     [stops] 1人が点を独占しています。これでムーンを止められるかもしれません。
     [jack] ダイヤのJ（-10点）を取れるかもしれません。
     [unloads] トリックを取らないので、この点はほかの人に行きます。
     [ducks] トリックを取らないので、点は入りません。
     [free] このトリックに点はないので、取っても安全です。
     [drives] 弱いスペードでQを追い出せます。
     [low] 残りの同じマークは大半がこれより強いので、取らずに済みそうです。
    *[risks] トリックを取るかもしれませんが、長い目で見て一番損が少なそうです。
    }
