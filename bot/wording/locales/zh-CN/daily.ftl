command-daily = 玩每日牌局：一场短游戏，大家的牌都一样

daily-heading = 每日牌局：{ $game }
daily-invitation = 大家的牌和对手都一样。只有一次机会，过程仅你可见。
daily-under-way = 你还没打完呢。点**{ daily-button-play }**继续。
daily-tried = 今天的牌局你已经玩过了。
daily-no-result = 这场游戏结束了，没有成绩。
daily-next = 下次更新：<t:{ $at }:R>

daily-button-play = 开玩
daily-button-share = 分享
daily-button-today = 今日牌局
daily-button-winner = 冠军回放
daily-button-own = 我的回放

daily-ahead = 赢了{ $score }
daily-behind = 输了{ $score }
daily-level = 打平
daily-place = 第{ $place }名，共{ $count }人
daily-hard = 换困难AI来打：{ $result }
daily-streak = 连续{ $count }天
daily-unlisted = 你已退出排行榜，别人看不到你的名次。
daily-shared-by = <@{ $user }>挑战了《{ $game }》的每日牌局。

daily-nobody-yet = 还没有人打完。
daily-finished = { $count }人已完成
daily-line = `{ $place }` { $name } · { $result }
daily-ranking = 按领先最强对手的差距排名，差距相同则并列。
daily-yesterday = 昨天：{ $game }
daily-winners = { $count ->
     [1] 🏆 { $names }获得第一。
    *[other] 🏆 { $names }并列第一。
    }
daily-more = 另外{ $count }人

settings-section-daily = 每日牌局
daily-settings-zone = 每天零点（{ $zone }）更新。时区在**{ settings-section-nights }**里设置。
daily-settings-posted = 昨日冠军会公布在<#{ $channel }>。
daily-settings-not-posted = 不公布昨日冠军。
daily-settings-pick = 把冠军公布到…
daily-settings-stop = 停止公布

refusal-sealed = 还有人在打这副牌，暂不提供提示、回放和牌谱。<t:{ $at }:R>开放。
refusal-not-in-daily = 每日牌局里不能这样做。输入`/daily`查看今天的牌局。
refusal-daily-tried = 今天的牌局你已经玩过了。<t:{ $at }:R>更新。
refusal-daily-over = 那天的牌局已结束。输入`/daily`查看今天的。
refusal-daily-unavailable = 今天的游戏已被卸载。牌局<t:{ $at }:R>更新。
refusal-daily-no-result = 你那天没有成绩。输入`/daily`查看今天的牌局。
refusal-daily-shared = 这个成绩已经分享过了。每天都有新牌局哦。
refusal-daily-cannot-post = 我无法在<#{ $channel }>发消息。请允许我查看该频道并发送消息，或换一个频道。
