### Euchre. Model-translated.
### Terms: 切り札, アップカード, コール, メイカー, ディフェンダー, 正ジャック, 裏ジャック, アローン, 休み.

euchre-blurb = 切り札を決めて、パートナーと5トリック中3つを取ろう。
euchre-rated = 10点以上のゲームはレート対象です。
euchre-score = { $count }点
euchre-tricks = { $tricks }トリック
euchre-aim = { euchre-score }先取
euchre-preset-quick = サクッと{ $winning_score }点先取
euchre-preset-single-hand = 1ラウンド勝負

euchre-rules-bidding =
    向かいの人が**パートナー**です。9からエースまでを使い、5枚ずつ配って、もう1枚を表にします。これが**アップカード**です。
    - 順番に、パスするか、そのマークを**切り札**として**コール**します。コールがあれば親がアップカードを取り、別の1枚を伏せて捨てます。
    - 全員がパスしたら、ほかのマークをコールできます。
euchre-rules-redeal = - また全員がパスしたら、次の人が配ります。
euchre-rules-stuck = - 親は2回目のパスができません。
euchre-rules-play =
    - 最強は切り札のジャック、**正ジャック**です。次は同じ色のもう1枚のジャック、**裏ジャック**で、元のマークではなく切り札になります。以下、エース、キング、クイーン、10、9の順です。
    - 1枚ずつ出して**トリック**を争います。リードされたマークがあれば必ず出します。一番強い切り札、なければそのマークの一番強いカードが勝ち、勝った人が次をリードします。
    - コールした側の**メイカー**は、3〜4トリックで1点、5つ全部で2点です。それより少ないと**ユーカー**で、相手側に2点入ります。
    - **アローン**ではパートナーが休み、5つ全部で4点です。
    先に{ euchre-score }取った側の勝ちです。

euchre-option-winning_score = 目標点
    .help = この点数に届くとゲーム終了
euchre-option-stick_the_dealer = 親はパス不可
    .help = ほかの全員が2回パスしたら親が必ずコールする

euchre-button-call = コール：{ $what }
euchre-button-alone = アローン：{ $what }
euchre-gets-you = { $card }は自分へ
euchre-gets-partner = { $card }は味方の{ $name }へ
euchre-gets-opponent = { $card }は相手の{ $name }へ
euchre-gets-nobody = { $card }は誰も取らない
euchre-button-pass = パス
euchre-button-go-alone = アローン…
euchre-button-back = 戻る
euchre-button-trump = { $card }（切り札）
euchre-bower = { $card }（裏ジャック、切り札）

euchre-prompt-call = { $suit }を切り札に？
euchre-prompt-name = コールかパスを選ぼう。
euchre-prompt-stuck = 必ずコールしよう。
euchre-prompt-discard = 1枚伏せて捨てよう。
euchre-prompt-alone =
    1人で戦いますか？
    { $name }は休みになります。5つ全部取ると2点ではなく4点です。
euchre-bower-led = 裏ジャック（{ $card }）は{ $suit }扱いなので、切り札のリードです。
euchre-bower-follows = 裏ジャック（{ $card }）は{ $suit }扱いなので、フォローに使えます。
euchre-bower-stays = 裏ジャック（{ $card }）は{ $suit }扱いなので、{ $led }のフォローにはなりません。
euchre-aside-out = このラウンドは休みです。パートナーの{ $name }がアローンで戦います。
euchre-aside-decided =
    残りは自動で進みます。
    どう選んでも得点は変わりません。

euchre-tip-call = 2人で3トリック取れそうならコール。最強の切り札はその色のジャック2枚です。
euchre-tip-name = 今度はほかのマークを切り札にできます。アップカードは誰も取りません。
euchre-tip-discard = 切り札とエースは残しましょう。手札にないマークは切り札で取れます。
euchre-tip-lead = ほかの人は同じマークを出します。負けるのは、より強いカードか切り札だけです。
euchre-tip-follow = リードされたマークがあれば必ず出します。パートナーのトリックも数に入ります。
euchre-tip-void = 切り札はほかのマークに勝ちます。パートナーが勝っているなら温存しましょう。

euchre-shown-trumps = 切り札：{ $suit }。メイカー：{ Who }。
euchre-shown-out = アローンのため{ Who }は休み。
euchre-shown-upcard = 親：{ Who }。アップカード：{ $card }。
euchre-shown-taken = 親：{ Who }。取ったカード：{ $card }。
euchre-shown-left = 親：{ Who }。伏せたカード：{ $card }。
euchre-shown-side = { $group }：{ euchre-score }。
euchre-shown-tricks = { $group }：{ euchre-tricks }。

euchre-told-passed = { Who }がパス。
euchre-told-turned-down = アップカード（{ $card }）は伏せられました。
euchre-told-called = { Who }が{ $suit }をコール。
euchre-told-alone = { Who }が{ $suit }をアローンでコール。
euchre-told-took-up = { Who }が{ $card }を取りました。
euchre-told-discard = { Who }が1枚捨てました。
euchre-told-own-discard = あなたは{ $card }を捨てました。
euchre-told-trick = { Who }がトリックを取りました。
euchre-outcome-passed = 全員パスで、得点はなしです。
euchre-outcome-made = メイカーが{ euchre-tricks }取って{ euchre-score }。
euchre-outcome-euchred = ユーカー！メイカーは{ euchre-tricks }で、ディフェンダーに{ euchre-score }。

euchre-hint-pass = パスしましょう。
euchre-hint-call = { $suit }をコールしましょう。
euchre-hint-alone = { $suit }でアローンにしましょう。
euchre-hint-discard = { $card }を捨てましょう。
euchre-hint-play = { $card }を出しましょう。
euchre-why-holds = この手札なら一番よさそうです。切り札{ $trumps }枚（うちジャック{ $bowers }枚）、ほかのエース{ $aces }枚。
euchre-why-assists = さらに、アップカードはパートナーに入ります。
euchre-why = { $why ->
     [pass-looks-better] この手札では、コールすると損になりそうです。
     [feeds-dealer] コールすると相手に切り札が渡り、この手札では割に合いません。
     [empties-suit] そのマークがなくなり、切り札で取れるようになります。
     [least-useful] 一番使わなそうなカードです。
     [only-card] 出せるのはこれだけです。
     [unbeatable] 相手はこれに勝てません。
     [top-of-suit] これに勝てるのは切り札だけです。
     [helps-maker] パートナーがコールしたので、切り札のリードで相手の切り札を減らせます。
     [draws-trumps] 切り札をリードすると、ほかの人の切り札を減らせます。
     [goes-ahead] 今のところ一番強いですが、まだ負ける可能性があります。
     [partner-ahead] パートナーが勝っているので任せましょう。
     [cannot-win] このトリックは取れないので、一番惜しくないカードを出します。
     [saves-better] このトリックは譲って、強いカードを残しましょう。
    *[looks-best] 勝てないかもしれませんが、この先を考えると一番よさそうなリードです。
    }
