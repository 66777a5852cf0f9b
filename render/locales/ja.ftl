drawn-your-turn = あなたの番！
drawn-to-play = の番
drawn-game-over = ゲーム終了
drawn-hand-over = ラウンド{ $number }終了
drawn-first-to = { $score }点先取

drawn-ai = AI
drawn-nameless = プレイヤー
drawn-open-seat = 空席
drawn-points = { $count }点
drawn-pairs = { $count }ペア

drawn-drew = { $count }枚引いた
drawn-passed = { $drawn ->
     [0] パス
    *[other] { $drawn }枚引いてパス
    }

drawn-you-win = あなたの勝ち！
drawn-draw = 引き分け！
drawn-wins = { $names }の勝ち！
drawn-shared-win = { $count }人そろって勝ち！
drawn-quote = 「{ $saying }」

drawn-portraits = キャラクター
drawn-backs = カードの裏面
back-rocket = ロケット
back-crown = 王冠
back-whale = クジラ
back-bee = ハチ
back-dragon = ドラゴン
back-blossom = 桜
back-forest = 森
back-moon = 月
back-fox = キツネ
back-melon = スイカ
back-knight = ナイト
back-coffee = コーヒー

concentration-title = 神経衰弱
concentration-drawn-goal = ペアの数で勝負
concentration-drawn-flipped = { $position }番めくり
concentration-drawn-found = { $card }ゲット
concentration-drawn-missed = はずれ

crazy-eights-title = クレイジーエイト
crazy-eights-drawn-played = { $drawn ->
     [0] { $card }を出した
    *[other] { $drawn }枚引いて{ $card }
    }
crazy-eights-drawn-reversed = { $card }でリバース
crazy-eights-drawn-called = { crazy-eights-drawn-suit }を指定
crazy-eights-drawn-skipped = 1回休み
crazy-eights-drawn-last-card = あと1枚！
crazy-eights-drawn-blocked = 誰も出せず終了
crazy-eights-drawn-went-out = { $name }があがり
crazy-eights-drawn-out = あがり！
crazy-eights-drawn-suit = { $suit ->
     [clubs] クラブ
     [diamonds] ダイヤ
     [hearts] ハート
    *[spades] スペード
    }

frogs-title = 池のカエル
frogs-drawn-led = リード
frogs-drawn-spade-jack = J♠
frogs-drawn-played = { $card }を出した
frogs-drawn-took = トリック獲得 { $points }
frogs-drawn-partners = { $one }と{ $other }
frogs-drawn-last-trick = 前のトリック
frogs-drawn-took-last-trick = { $name }が最終トリック獲得

go-fish-title = ゴーフィッシュ
go-fish-drawn-goal = セット数で勝負
go-fish-drawn-first-to = { $count }セット先取
go-fish-drawn-books = { $count }セット
go-fish-drawn-ranks = { $rank ->
     [two] 2
     [three] 3
     [four] 4
     [five] 5
     [six] 6
     [seven] 7
     [eight] 8
     [nine] 9
     [ten] 10
     [jack] J
     [queen] Q
     [king] K
    *[ace] A
    }
go-fish-drawn-ask = { go-fish-drawn-ranks }ある？
go-fish-drawn-asked = { $count ->
     [0] { $name }に{ go-fish-drawn-ranks }を要求
    *[other] { $name }の{ go-fish-drawn-ranks }を獲得
    }
go-fish-drawn-answer = { $count ->
     [0] ないよ！
    *[other] はい、{ $count }枚！
    }
go-fish-drawn-lucky = 釣れた！
go-fish-drawn-all-made = 全セット完成

old-maid-title = ババ抜き
old-maid-drawn-goal = { $count ->
     [1] ババが残ると負け
    *[other] ババ{ $count }回で終了
    }
old-maid-drawn-safe = あがり！
old-maid-drawn-winner = 勝ち！
old-maid-drawn-you-offer = あなたの手札
old-maid-drawn-offers = { $name }の手札
old-maid-drawn-took = { $name }から引いた
old-maid-drawn-took-card = { $card }を引いた
old-maid-drawn-paired = { $card }がペアに
old-maid-drawn-you-gave = { $card }を引かれた
old-maid-drawn-loser = { $name }にババが残った！

war-title = 戦争
war-drawn-goal = 52枚取れば勝ち
war-drawn-tie = 同じ数字で戦争
war-drawn-cards = { $count }枚
war-drawn-battle = バトル{ $number }
war-drawn-war = { $depth ->
     [1] 戦争！
     [2] ダブル戦争！
     [3] トリプル戦争！
    *[other] 戦争×{ $depth }！
    }
war-drawn-flipped = { $down ->
     [0] { $card }をめくった
    *[other] { $down }枚伏せて{ $card }
    }
war-drawn-took = { $count }枚獲得
war-drawn-chart = { $count }バトルの枚数の推移

drawn-standings = 順位表
drawn-podium = 最終順位
drawn-more = ほか{ $count }人
drawn-night-points = { $count }点
