frogs-blurb = トリックを取って、隠れたカエルもゲット。10と5が大物！
frogs-rated = 目標点が100以上の個人戦はレート対象です。
frogs-score = { $count }点
frogs-aim = { frogs-score }先取

frogs-value-list = 点数：{ $values }。
frogs-value = { rank }は{ $count }点
frogs-value-spade-jack = スペードのJは{ $count }点

frogs-rules-play =
    点になるカードを集めましょう。クラブの2とダイヤの2は使いません。10枚ずつ配り、残り10枚は池に伏せます。これが**カエル**です。
    - 1人が好きなカードを出し（リード）、ほかの人も1枚ずつ出します。これが**トリック**です。
    - **リードと同じマーク**があれば必ず出します。なければ何でもOK。
    - **リードのマークで一番強いカード**が勝ちます。Aが最強で、ほかのマークは勝てません。
    - 勝った人はその4枚と一番上のカエルを得点し、次のリードをします。
    - { $values }ほかのカードは0点です。
frogs-rules-teams = - 向かいの人が**パートナー**で、得点は2人の合計です。
frogs-rules-winning =
    コツ：10は最高点ですが負けやすいので、出しどきを見極めましょう。
    10トリックが終わると配り直し、得点は持ち越します。ラウンドの途中でも、先に{ frogs-score }に届けば勝ちです。

frogs-option-winning_score = 目標点
    .help = この点数に届くとゲーム終了
frogs-option-teams = チーム戦
    .help = 向かいの人と組み、得点を合計する
frogs-option-spade_jack_penalty = スペードのJで減点
    .help = スペードのJが-10点になる

frogs-button-worth = { $card }（{ frogs-score }）

frogs-tip-lead = ほかの人はあなたと同じマークを出し、その中で一番強いカードが勝ちます。
frogs-tip-follow = リードと同じマークがあれば必ず出します。その中で一番強いカードが勝ちます。
frogs-tip-discard = ちがうマークでは勝てず、その点はトリックを取った人のものになります。
frogs-tip-points = トリックを取ると、そのカードと隠れたカエルが得点に。10と5が高得点です。
frogs-tip-partner = 向かいの人と得点を合計します。パートナーが取るトリックには点を乗せましょう。
frogs-tip-spade-jack = スペードのJを取ると10点の減点です。

frogs-shown-partners = { $group }のチーム：{ frogs-score }。
frogs-shown-side = { $group }：{ frogs-score }。
frogs-shown-pond = 池のカエルは{ $count }匹（残りトリックと同じ数）。

frogs-told-catch = { Who }がトリックとカエル（{ $card }）を取って{ frogs-score }。
frogs-outcome = { Who }が最後のトリックとカエル（{ $card }）を取って{ frogs-score }。

frogs-hint = { $card }を出しましょう。
frogs-why-only-card = 出せるのはこれだけです。
frogs-why-takes = { $count ->
     [0] 誰にも負けないので、カエルを取れます。
    *[other] 誰にも負けないので、ここまでの{ frogs-score }とカエルを取れます。
    }
frogs-why-tries = 勝てるかもしれません。同じマークでより強いカードは、あと{ $count }枚です。
frogs-why-partner = { $count ->
     [0] パートナーの{ whom }が勝っているので、任せましょう。
    *[other] パートナーの{ whom }が勝っているので、{ frogs-score }乗せましょう。
    }
frogs-why-partner-pays = パートナーの{ whom }が勝っているのでチームは{ frogs-score }の損ですが、持ち続けるよりはましです。

frogs-why-let-go = { whom }が勝っています。ここはゆずりましょう。
frogs-why-cannot-win = { whom }が勝っていて、ここは取れません。
frogs-why-gives = { $count ->
     [0] これなら点を渡しません。
    *[other] これで渡すのは{ frogs-score }です。
    }
frogs-why-gives-but-keeps = { $count ->
     [0] これなら点を渡さず、{ $card }も温存できます。
    *[other] { frogs-score }渡しますが、{ $card }を温存できます。
    }
frogs-why-costs = 取った人は{ frogs-score }の減点です。
frogs-why-costs-but-keeps = 取った人は{ frogs-score }の減点で、{ $card }も温存できます。

frogs-preset-teams = { frogs-option-teams }
frogs-preset-quick = サクッと{ $winning_score }点先取
