## Euchre

euchre-title = ユーカー
euchre-drawn-single-hand = 1ラウンド勝負
euchre-drawn-dealer = 親
euchre-drawn-maker = メイカー
euchre-drawn-alone = アローン
euchre-drawn-out = 休み
euchre-drawn-upcard = アップカード
euchre-drawn-taken = 親が取得
euchre-drawn-left = 伏せた
euchre-drawn-trumps = 切り札
euchre-drawn-best = コール時の最強札
euchre-drawn-choices = 選べる切り札
euchre-drawn-you-sit-out = 今回は休みです
euchre-drawn-tricks = { $count }トリック
euchre-drawn-passed = パス
euchre-drawn-called = { $suit ->
     [clubs] クラブ
     [diamonds] ダイヤ
     [hearts] ハート
    *[spades] スペード
    }をコール
euchre-drawn-took-up = { $card } を取得
euchre-drawn-all-passed = 全員パス
euchre-drawn-before = 前の得点
euchre-drawn-made = コール成功
euchre-drawn-march = 5つ全部獲得！
euchre-drawn-lone-march = アローンで全勝！
euchre-drawn-euchred = ユーカー！
