crazy-eights-title = クレイジーエイト
crazy-eights-drawn-single-hand = 1ラウンド勝負
crazy-eights-drawn-played = { $drawn ->
     [0] { $card }を出した
    *[other] { $drawn }枚引いて{ $card }
    }
crazy-eights-drawn-reversed = { $card }でリバース
crazy-eights-drawn-called = { crazy-eights-drawn-suit }を指定
crazy-eights-drawn-skipped = 1回休み
crazy-eights-drawn-last-card = あと1枚！
crazy-eights-drawn-next = 次の番
crazy-eights-drawn-swap = 交換！
crazy-eights-drawn-swapped = { $name }と交換
crazy-eights-drawn-forgot = 宣言忘れ！
crazy-eights-drawn-big-stack = 痛い！
crazy-eights-drawn-blocked = 誰も出せず終了
crazy-eights-drawn-went-out = { $name }があがり
crazy-eights-drawn-out = あがり！
crazy-eights-drawn-suit = { $suit ->
     [clubs] クラブ
     [diamonds] ダイヤ
     [hearts] ハート
    *[spades] スペード
    }
