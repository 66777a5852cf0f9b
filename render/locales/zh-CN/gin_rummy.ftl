## Gin Rummy

gin-rummy-title = 金拉米
gin-rummy-drawn-single-hand = 一局定胜负
gin-rummy-drawn-drew = 摸牌
gin-rummy-drawn-took = 拿了{ $card }
gin-rummy-drawn-discarded = 弃了{ $card }
gin-rummy-drawn-deadwood = 散牌
gin-rummy-drawn-after = 弃牌后{ $deadwood }
gin-rummy-drawn-limit = 敲牌上限{ $limit }
gin-rummy-drawn-knocked = { $name }敲牌
gin-rummy-drawn-went-gin = { $name }凑成金！
gin-rummy-drawn-was-undercut = { $name }反超！
gin-rummy-drawn-no-score = 牌堆摸完了
gin-rummy-drawn-knock = 敲牌
gin-rummy-drawn-gin = 金
gin-rummy-drawn-undercut = 反超
gin-rummy-drawn-laid-off = 贴牌
