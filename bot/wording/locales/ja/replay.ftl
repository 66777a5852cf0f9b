replay-heading = { $game }のリプレイ
replay-hand = ラウンド{ $number }/{ $last }
replay-move = { $number }手目（全{ $last }手）
replay-deal = 配札
replay-holds = { $name }の手札：{ $cards }。
replay-film-alt = カードを表向きにして、{ $game }を最後まで再生するアニメーション。

replay-back = 戻る
replay-next = 進む
replay-end-of-hand = ラウンドの最後へ
replay-end-of-game = ゲームの最後へ
replay-previous-hand = 前のラウンド
replay-film-of-hand = 最終ラウンドのGIF
replay-film-of-game = ゲームのGIF
replay-pick-move = 見たい手へジャンプ
replay-pick-hand = ラウンドへジャンプ

record-about = このファイルにはゲームのシードと全手順が入っています。名前は含みません。照合コード`{ $fingerprint }`は、最初の配札から**{ button-rules }**に表示されていたものと同じです。
record-how-to-check = Card Nightをインストールすれば誰でも検証できます：`cardnight verify { $file }`
