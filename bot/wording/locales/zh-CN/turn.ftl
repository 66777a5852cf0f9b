table-running = 自动进行中。
table-how-to-stop = 按 **{ button-stop }** 即可停下。
table-wait = 稍等一下。

table-new-hand = 第{ $number }局已发牌。
table-forced = 只有一种打法，会按你平时的节奏自动出。
table-tip = **小贴士：** { $tip }
ending-of-hand = **第{ $number }局：** { $outcome }

button-more = 更多
button-own-panel = 我的面板
button-details = 详情
button-last-hand = 上一局
button-stop = 停止
button-stop-tips = 关闭小贴士
reply-tips-off = 小贴士已关闭，可以在`/profile`里重新开启。
reply-not-running = 你这边没有在自动进行，别人的要由本人来停。
reply-no-last-hand = 现在还是第一局。

cards-of-suit = { suit }{ $ranks }
