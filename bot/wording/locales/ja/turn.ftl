table-running = 自動で進行中。
table-how-to-stop = **{ button-stop }**で止まります。
table-wait = ちょっと待ってね。

table-new-hand = ラウンド{ $number }を配りました。
table-forced = 打てる手が1つなので、いつものペースで自動で進めます。
table-tip = **アドバイス：** { $tip }
ending-of-hand = **ラウンド{ $number }：** { $outcome }

button-more = その他
button-own-panel = 自分のパネル
button-details = 詳細
button-last-hand = 前のラウンド
button-stop = ストップ
button-stop-tips = アドバイス不要
reply-tips-off = アドバイスをオフにしました。`/profile`でオンに戻せます。
reply-not-running = あなたは自動進行していません。ほかの人の分は本人が止めます。
reply-no-last-hand = まだ最初のラウンドです。

cards-of-suit = { suit }の{ $ranks }
