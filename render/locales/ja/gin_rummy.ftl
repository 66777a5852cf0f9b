## Gin Rummy

gin-rummy-title = ジン・ラミー
gin-rummy-drawn-single-hand = 1ラウンド勝負
gin-rummy-drawn-drew = 引いた
gin-rummy-drawn-took = { $card }を取った
gin-rummy-drawn-discarded = { $card }を捨てた
gin-rummy-drawn-deadwood = デッドウッド
gin-rummy-drawn-after = 捨てると{ $deadwood }
gin-rummy-drawn-limit = ノック上限{ $limit }
gin-rummy-drawn-knocked = { $name }がノック
gin-rummy-drawn-went-gin = { $name }がジン！
gin-rummy-drawn-was-undercut = { $name }がアンダーカット！
gin-rummy-drawn-no-score = 山札がなくなった
gin-rummy-drawn-knock = ノック
gin-rummy-drawn-gin = ジン
gin-rummy-drawn-undercut = 逆転
gin-rummy-drawn-laid-off = 付け札
