crazy-eights-blurb = 同じマークか数字を出して、一番にあがろう。8はいつでも出せる！
crazy-eights-rated = 目標点が500以上ならレート対象です。
crazy-eights-score = { $count }点
crazy-eights-card-count = { $cards }枚
crazy-eights-aim = { crazy-eights-score }先取

crazy-eights-rules-play =
    誰よりも早く手札をなくしましょう。
    - 自分の番に、場のカードと同じ**マーク**か**数字**を1枚出します。
    - **8**はいつでも出せて、次のマークを指定できます。
    - { $one ->
         [yes] 出せない・出したくないときは、1枚引いてから、出すかパスします。
        *[no] 出せないときは、出せるまで引きます。出せるときに引いてもOK。
    }
crazy-eights-rules-stock = - 山札がなくなったら、出せるなら必ず出し、出せなければパスします。
crazy-eights-rules-reshuffle = - 山札がなくなったら、場のカードを切り直して新しい山札にします。
crazy-eights-rules-twos = - **2**が出ると、次の人は2枚引かされます。
crazy-eights-rules-jacks = - **J**が出ると、次の人は1回休みです。
crazy-eights-rules-kings = - **K**が出ると、順番が逆回りになります。
crazy-eights-rules-stack = - **2**が出たら、次の人は2を重ねて合計を次へ回すか、全部引いてから自分の番を行います。
crazy-eights-rules-sevens = - **7**を出したら、好きな相手と手札を交換します。
crazy-eights-rules-last = - 残り2枚になったら、出す前に**{ crazy-eights-button-last }**を押します。忘れると2枚引かされます。
crazy-eights-rules-scoring = - あがった人は、ほかの人の残り手札が得点に。8は50点、K・Q・Jは10点、Aは1点、ほかは数字どおりです。
crazy-eights-rules-blocked = - 誰も出せなくなったら、手札の点が一番低い人が、ほかの各人との差を得点します。
crazy-eights-rules-end = 誰かが{ crazy-eights-score }に届くまでラウンドを続けます。

crazy-eights-option-winning_score = 目標点
    .help = この点数に届くとゲーム終了
crazy-eights-option-twos_draw = 2でドロー
    .help = 2が出ると次の人は2枚引く
crazy-eights-option-jacks_skip = Jでスキップ
    .help = Jが出ると次の人は1回休み
crazy-eights-option-kings_reverse = Kでリバース
    .help = Kが出ると順番が逆回りになる
crazy-eights-option-draw_one = 引くのは1枚
    .help = 自分の番に1枚だけ引き、出すかパスする
crazy-eights-option-twos_stack = 2を重ねる
    .help = 2には2で返す。返せなければ全部引く
crazy-eights-option-sevens_swap = 7で交換
    .help = 7を出したら誰かと手札を交換
crazy-eights-option-last_card = あと1枚宣言
    .help = 宣言を忘れると2枚引く
crazy-eights-option-reshuffle = 切り直し
    .help = 場のカードを新しい山札に。7～8人では常にオン

crazy-eights-button-draw = 引く
crazy-eights-button-draw-until-playable = 出せるまで引く
crazy-eights-button-pass = パス
crazy-eights-button-last = あと1枚！
crazy-eights-button-draw-stack = { $cards }枚引く
crazy-eights-button-swap = { crazy-eights-card-count }：{ $name }
crazy-eights-button-no-card = 出せる札なし
crazy-eights-button-call = { $suit }（{ $count }）
crazy-eights-button-call-spelled = { $suit }（手札に{ $count }枚）

crazy-eights-prompt-call = 次のマークを選ぼう。
crazy-eights-prompt-play = 1枚出そう。
crazy-eights-prompt-draw = 出せないので引こう。
crazy-eights-prompt-pass = 出せないのでパスしよう。
crazy-eights-prompt-drew = { $fits ->
     [yes] { $card }が来た。出せる！
    *[no] { $card }が来た。出せない。
    }
crazy-eights-prompt-last = 宣言してから出そう。
crazy-eights-prompt-said-last = 宣言OK！1枚出そう。
crazy-eights-prompt-stack = { $fits ->
     [yes] 2を出すか{ $cards }枚引こう。
    *[no] 2がないので{ $cards }枚引こう。
    }
crazy-eights-prompt-swap = 交換する相手を選ぼう。
crazy-eights-prompt-wild = 8はいつでも出せます。
crazy-eights-prompt-only-two = 次へ回せるのは2だけです。
crazy-eights-prompt-giving = 手札{ crazy-eights-card-count }を渡します。
crazy-eights-prompt-wanted = 出せるのは{ $wanted }です。

crazy-eights-tip-match = 場のカードと同じマークか数字を出します。8はいつでも出せます。
crazy-eights-tip-draw = { $one ->
     [yes] 自分の番に1枚だけ引けます。そのあと、出すかパスします。
    *[no] 引いても番は終わりません。1枚出すまで続きます。
    }
crazy-eights-tip-call = 8を出したらマークを指定します。手札にあるマークを選びましょう。
crazy-eights-tip-called = 8のあとは、8のマークではなく指定されたマークを出します。
crazy-eights-tip-twos = 2が出ると、次の人は2枚引かされます。
crazy-eights-tip-jacks = Jが出ると、次の人は1回休みです。
crazy-eights-tip-kings = Kが出ると、順番が逆回りになります。
crazy-eights-tip-stack = 2は重ねられます。2を出すか、全部引いてから自分の番を行います。
crazy-eights-tip-sevens = 7を出した人は誰かと手札を交換します。枚数の少ない相手が狙い目です。
crazy-eights-tip-last = 残り2枚になったら、出す前に**{ crazy-eights-button-last }**を押しましょう。忘れると2枚引かされます。
crazy-eights-tip-reshuffle = 山札がなくなったら、場のカードを切り直して新しい山札にします。
crazy-eights-tip-scoring = 最初にあがると、ほかの人の残り手札が得点に。8は50点！

crazy-eights-shown-pile = 場のカード：{ $card }。
crazy-eights-shown-called = 場のカード：{ $card }。指定マークは{ $suit }。
crazy-eights-shown-hand = あなたの手札：{ $cards }。
crazy-eights-shown-under = その下：{ $cards }。
crazy-eights-shown-stack = 2が重なって合計{ crazy-eights-card-count }。
crazy-eights-shown-next = 次は{ Who }です。
crazy-eights-shown-nearly-out = { whom }は残り{ crazy-eights-card-count }。
crazy-eights-shown-stock = { $reversed ->
     [yes] 山札は{ crazy-eights-card-count }。今は逆回り。
    *[no] 山札は{ crazy-eights-card-count }。
    }
crazy-eights-shown-seat = { $cards ->
     [1] { Who }：あと1枚、{ crazy-eights-score }。
    *[other] { Who }：{ crazy-eights-card-count }、{ crazy-eights-score }。
    }

crazy-eights-told-started = 最初のカードは{ $card }。
crazy-eights-told-reversed = 順番が逆になった。
crazy-eights-told-stacked = 引く枚数は合計{ crazy-eights-card-count }。
crazy-eights-told-reshuffled = 場のカードを切り直して山札にした。
crazy-eights-told = { Who }は{ $deeds }。
crazy-eights-deed-played = { $card }を出した
crazy-eights-deed-called = { $suit }を指定した
crazy-eights-deed-drew = { $penalty ->
     [yes] { $cards }を引かされた
    *[no] { $cards }を引いた
    }
crazy-eights-deed-drew-counted = { $penalty ->
     [yes] { crazy-eights-card-count }引かされた
    *[no] { crazy-eights-card-count }引いた
    }
crazy-eights-deed-passed = パスした
crazy-eights-deed-skipped = 1回休み
crazy-eights-deed-said-last = あと1枚と宣言した
crazy-eights-deed-forgot = 宣言を忘れた
crazy-eights-deed-swapped = { whom }と手札を交換した（{ $cards }枚→{ $count }枚）

crazy-eights-outcome = { Who }が{ $card }であがり、{ crazy-eights-score }獲得。
crazy-eights-outcome-blocked = 誰も出せず終了。手札の点が一番低い{ $group }が{ crazy-eights-score }獲得。
crazy-eights-outcome-no-score = 誰も出せず終了。得点はなし。
crazy-eights-ending-held = { Who }の残り手札：{ $cards }。
crazy-eights-ending-worth = { $cards }（{ crazy-eights-score }）

crazy-eights-hint-play = { $card }を出しましょう。
crazy-eights-hint-call = { $suit }を指定しましょう。
crazy-eights-hint-draw = 引きましょう。
crazy-eights-hint-pass = パスしましょう。
crazy-eights-hint-swap = { whom }と交換しましょう。
crazy-eights-hint-last = あと1枚と宣言しましょう。
crazy-eights-why-nothing-fits = 出せるカードがありません。
crazy-eights-why-goes-out = これであがりです！
crazy-eights-why-only-fit = ほかに出せるカードがありません。
crazy-eights-why-saves-eight = 困ったときのために8を残せます。
crazy-eights-why-best-odds = わずかな差ですが、これが一番有利です。
crazy-eights-why-sheds-card = 出せるカードがあります。手札が多いほど、上がるのが遅れます。
crazy-eights-why-more-suits = 残る手札で、より多くのマークに対応できます。
crazy-eights-why-plays-out = 見えないカードの配り方をいろいろ試すと、平均してはっきり得です。
crazy-eights-why-hits-next = 残り{ crazy-eights-card-count }の{ whom }を足止めできます。
crazy-eights-why-next-lacks = 次の{ Who }は、さっき{ $suit }で詰まっていました。
crazy-eights-why-sheds = これは{ crazy-eights-score }のカードで、{ whom }はもう残り{ crazy-eights-card-count }です。
crazy-eights-why-keeps = 続けて出せる{ $suit }が{ crazy-eights-card-count }残ります。
crazy-eights-why-scarce = { $count ->
     [0] { $suit }はもう出尽くしたので、相手は困るはずです。
    *[other] まだ見えていない{ $suit }は{ $count }枚。相手は困るはずです。
    }
crazy-eights-why-calls-last = 宣言せずに出すと2枚引かされます。
crazy-eights-why-takes-stack = 2がないので、{ crazy-eights-card-count }引くしかありません。
crazy-eights-why-passes-stack = { whom }に{ crazy-eights-card-count }を回せます。
crazy-eights-why-takes-hand = 相手の中でいちばん少ない、{ whom }の手札{ crazy-eights-card-count }をもらえます。
crazy-eights-why-keeps-hand = 7を出すと、交換で手札が増えてしまいます。

crazy-eights-preset-party = パーティー
    .help = 全ルール入りの1ラウンド勝負
crazy-eights-preset-quick = サクッと{ $winning_score }点先取
crazy-eights-preset-single-hand = { crazy-eights-drawn-single-hand }
crazy-eights-preset-house-rules = 定番の特殊ルール
