night-button-start-now = 现在开始
night-button-standings = 排名

night-time-shared = 这段时间由大家平分，用完后每步{ $seconds }秒。
night-unrated = 这场游戏太短，不计等级分。比赛积分照算。
news-played-out = 时间到，AI已替所有人打完这局。
night-table-points = **比赛积分：** { $points }
night-sitting-out = 在排名处点**{ button-join }**之前暂不上场：{ $names }
night-judges = 因裁定过本场比赛而不能夺冠：{ $names }
night-win-withheld = 有人被禁止继续游戏或离开了服务器。管理员的得分必须超过此人可能拿到的最高分才能夺冠。
night-walkover = { $name }留到了最后，获得未进行各轮的积分。

night-nobody-wins = 这场比赛没有冠军。
night-not-started = 没有人点**{ button-start }**，比赛已关闭。
night-no-channel = 频道已被删除，比赛取消。
night-too-few-able = 比赛没有开始：太多人正在参加另一场比赛，或不能在这里的子区发言。
night-moved = 牌友赛已改到{ $time }。

night-start-question = 这场比赛定在{ $time }，报名的人可能不在。现在就开始吗？
night-left-for-good = 你已退赛，积分保留。
night-left-table = 你已退出这局，本轮不得分。下一轮仍有你的座位，除非你在排名处点**{ button-leave }**。
night-left-last-table = 你已退出这局，本轮不得分。这是最后一轮，之前的积分保留。

nights-heading = 牌友赛
night-under-way = 进行中

refusal-night-own-game = 不能给自己的比赛当裁判。只有没参加这场比赛的管理员可以这样做。
refusal-night-break-needed = 暂不上场的人还可能点**{ button-join }**，所以参赛者不能跳过这次休息。
refusal-night-elsewhere = 你正在参加另一场比赛。先在那里点**{ button-leave }**，或等它结束：{ $url }
refusal-night-cannot-write = 牌桌都在子区里，而你在这里没有“{ permission-send_messages_in_threads }”权限。管理员可以给你开通。
refusal-night-too-few-able = 需要两个现在能玩的人。有些报名的人正在参加另一场比赛，或不能在这里的子区发言。

refusal-removed-from-game = 你已被移出这局，不能再回来。用`/play`可以自己开一桌。
refusal-started-by-invitation = 这局仅限受邀者，而且已经开始。用`/play`可以自己开一桌。
moderation-removed-from-game = 已把<@{ $user }>移出这局，再来一局时需要房主邀请。
