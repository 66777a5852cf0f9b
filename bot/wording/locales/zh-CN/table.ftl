table-hand-number = 第{ $number }局
table-turn = 轮到{ Who }了。
table-where-cards-are = 点**{ button-my-hand }**看牌、出牌。
table-covered = **AI正在替你打。** 点**{ button-come-back }**取消托管。
table-no-pictures = 我在这里没有“添加附件”权限，所以用文字进行。
table-sealed = 洗牌校验码：{ $fingerprint }
table-hint = **提示：** { $advice }
table-not-seated = 你已经不在这桌了。

news-declined = { $name }来不了。
news-invitation-expired = 给{ $name }的邀请已过期。
news-left = { $name }离开了。
news-took-seat = { $name }接替了一个座位。
news-replaced = { $name }的座位以后都由AI来打。
news-removed = 管理员把{ $name }移出了这桌。
news-gave-way = 这桌没人在玩，已给新牌桌让位。
news-resumed = { $name }恢复了游戏。
news-ended = { $name }关闭了牌桌。
news-abandoned = 大家都走了，牌桌已关闭。
news-expired = 没有人回来，牌桌已关闭。
news-idle = 没人在玩，游戏已搁置。
news-channel-gone = 频道不在了，我把牌桌收起来了。
news-thread-locked = 子区被锁定，我把牌桌收起来了。
news-no-access = 我在那里失去了“查看频道”或“发送消息”权限，只好把牌桌收起来。
news-time-up = 时间到，按当前比分结算。
news-called-off = 这场游戏已取消。
news-bot-removed = 我被移出了服务器，只好把牌桌收起来。

reminder-notice = { $player }，《{ $game }》轮到你了。
reminder-ai-steps-in = { $player }，《{ $game }》还在等你。{ $when }将由AI托管。
reminder-put-away = { $player }，《{ $game }》还在等你。游戏将在{ $when }搁置。
reminder-where = 牌桌在{ $channel }。
reminder-covered = { $player }，AI正在替你打《{ $game }》。

question-which-seat = 你想接替谁的座位？
question-which-absentee = 要把谁的座位彻底交给AI？
question-which-game = 你想在这里继续哪场游戏？
    .answer = { $game }，第{ $number }局

ending-next-deal = 马上发下一局的牌。
ending-winner = { Who }赢了！
ending-team-wins = { $names }赢了！
ending-shared-win = { $names }共同获胜！
ending-draw = 平局！
ending-score = { $names }：{ $score }
ending-remark = { $name }：“{ $remark }”
ending-how-to-resume = 玩家可在{ $days }天内点**{ button-resume }**或用`/resume`接着玩。

series = **总比分（{ $count }场）：** { $scores }
series-score = { Who } { $wins }胜
series-which-game = 接下来玩什么？我会邀请其他人，总比分继续累计。
series-pick-game = 选择游戏
series-no-other-game = 别的游戏坐不下这么多人。点**{ button-rematch }**接着玩这个吧。
