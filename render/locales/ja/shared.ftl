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

drawn-standings = 順位表
drawn-podium = 最終順位
drawn-more = ほか{ $count }人
drawn-night-points = { $count }点

drawn-led = リード
drawn-played = { $card }を出した
drawn-took-trick = トリック獲得
drawn-took-and-led = 獲得して{ $card }
drawn-scored-trick = トリック獲得 { $points }
drawn-scored-and-led = { $points }、{ $card }を出した
drawn-took-last-trick = { $name }が最終トリック獲得
drawn-last-trick = 前のトリック
