### Gin Rummy in Japanese, model-translated. Terms: meld メルド, set セット, run ラン, deadwood デッドウッド,
### knock ノック, lay off 付け札, undercut アンダーカット, discard 捨て札, upcard 表向きのカード.

gin-rummy-blurb = 引いて捨てて組を作り、ノックで勝負。2人用。
gin-rummy-rated = 目標点が100以上ならレート対象です。
gin-rummy-score = { $count }点
gin-rummy-aim = { gin-rummy-score }先取
gin-rummy-rules =
    { "" }**メルド**を作りましょう。同じ数字3〜4枚か、同じマークの連番3枚以上です。手札は自動で並びます。
    - 残りのカードは**デッドウッド**です。Aは一番下で1点、絵札は10点、ほかは数字どおりです。
    - 自分の番では、山札から**引く**か、一番上の捨て札を**取り**、別の1枚を捨てます。最初の表向きのカードは、取るかパスするかだけです。
    - { $oklahoma ->
         [yes] 捨てたあとのデッドウッドが最初の表向きのカードの点数以下なら、**ノック**でラウンドを終えられます。
        *[no] 捨てたあとのデッドウッドが10点以下なら、**ノック**でラウンドを終えられます。
    }
    - 相手はあなたのメルドに**付け札**をし、デッドウッドの差があなたの得点です。相手が同点以下なら**アンダーカット**で、相手に差と25点が入ります。
    - デッドウッドが0なら**ジン**です。25点と相手のデッドウッドすべてを得て、付け札もされません。
    - 山札が残り2枚になってもノックがなければ、得点はありません。
    だれかが{ gin-rummy-score }に届くまで続けます。

gin-rummy-option-winning_score = 目標点
    .help = この点数に届くとゲーム終了
gin-rummy-option-oklahoma = オクラホマ
    .help = 最初の表向きのカードでノックの上限が決まる

gin-rummy-button-draw = 引く
gin-rummy-button-take = { $card }を取る
gin-rummy-button-pass = パス
gin-rummy-button-knock = ノック
gin-rummy-button-gin = ジン
gin-rummy-button-back = 戻る
gin-rummy-button-leaves = { $card }（{ $deadwood }）

gin-rummy-prompt-first = 取るか、パスしましょう。
gin-rummy-prompt-draw = 引くか、捨て札を取ります。
gin-rummy-prompt-discard = 1枚捨てましょう。
gin-rummy-prompt-knock = ノックか、1枚捨てます。
gin-rummy-prompt-gin = ジンです！
gin-rummy-prompt-which = 何を捨ててノック？
gin-rummy-prompt-left = かっこ内は、残るデッドウッドの点数です。

gin-rummy-tip-melds = 同じ数字3枚か、同じマークの連番3枚を集めましょう。Aは一番下です。
gin-rummy-tip-discard = メルドにないカードはデッドウッドで、失点のもとです。高いものから捨てましょう。
gin-rummy-tip-limit = デッドウッドを{ $limit }点以下にすると、ノックでラウンドを終えられます。
gin-rummy-tip-knock = ノックでラウンド終了です。デッドウッドが相手より少なければ得点します。
gin-rummy-tip-stock = 山札が残り2枚になると、ノックがなければラウンド終了です。

gin-rummy-shown-top = 捨て札の一番上：{ $card }。
gin-rummy-shown-new = 新しいカード：{ $card }。
gin-rummy-shown-melds = メルド：{ $cards }。
gin-rummy-shown-laid-off = 付け札：{ $cards }。
gin-rummy-shown-deadwood = デッドウッド{ $deadwood }点：{ $cards }。
gin-rummy-shown-after = 捨てたあとは最少で{ $deadwood }点。
gin-rummy-shown-limit = ノックの上限：{ $limit }点。
gin-rummy-shown-stock = 山札は{ $cards }枚。
gin-rummy-shown-seat = { Who }：{ gin-rummy-score }。
gin-rummy-set = { rank }（{ $suits }）

gin-rummy-told-turned = 最初の表向きのカードは{ $card }。
gin-rummy-told = { Who }は{ $deeds }。
gin-rummy-deed-drew = 1枚引いた
gin-rummy-deed-took = { $card }を取った
gin-rummy-deed-discarded = { $card }を捨てた
gin-rummy-deed-passed = パスした

gin-rummy-outcome-knock = { Who }がノックして{ gin-rummy-score }獲得：デッドウッド{ $high } − { $low }。
gin-rummy-outcome-gin = ジン！{ Who }が{ gin-rummy-score }獲得：ボーナス25 + デッドウッド{ $high }。
gin-rummy-outcome-undercut = アンダーカット！{ Who }が{ gin-rummy-score }獲得：ボーナス25 + デッドウッド{ $high } − { $low }。
gin-rummy-outcome-no-score = 山札がなくなり、得点はなし。
gin-rummy-ending-hand = { Who }：{ $hand }

gin-rummy-hint-draw = 山札から引きましょう。
gin-rummy-hint-take = 捨て札を取りましょう。
gin-rummy-hint-pass = パスしましょう。
gin-rummy-hint-discard = { $card }を捨てましょう。
gin-rummy-hint-knock = { $card }を捨ててノックしましょう。

gin-rummy-why-must-draw = 2人ともパスしました。
gin-rummy-why-melds = メルドに入ります。
gin-rummy-why-little-help = 表向きのカードは、あまり役に立ちません。
gin-rummy-why-leaves = デッドウッドを{ $deadwood }点にできます。
gin-rummy-why-gin = ジンにしましょう。25点が加わり、アンダーカットもされません。
gin-rummy-why-waits = ノックもできますが、ジンかアンダーカットを狙うほうが有望です。
gin-rummy-why-highest = デッドウッドの中で一番高い点数です。
gin-rummy-why-keeps = メルドになりやすい{ $card }を残せます。
gin-rummy-why-safer = 相手に使われやすい{ $card }を残せます。
gin-rummy-why-ahead = デッドウッドは、おそらく相手のほうが多いでしょう。

gin-rummy-preset-quick = サクッと{ $winning_score }点先取
gin-rummy-preset-single-hand = 1ラウンド勝負
