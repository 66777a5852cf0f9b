stats-level = { $level ->
     [easy] 简单
     [medium] 普通
    *[hard] 困难
    }
stats-games = { $played }场
stats-record = { stats-games }{ $won }胜

stats-heading = { $name }的战绩
stats-of-dm = 不计入服务器排名的游戏；各服务器单独统计
stats-of-server = 本服务器的游戏
stats-none-of-yours = 你在这里还没有战绩。用`/play`打完一场再来看看吧。
stats-none-of-theirs = { $name }在这里没有可显示的战绩。
stats-only-your-own = 这里只能查看你自己的战绩。要看别人的，请到装有Card Night的服务器。
stats-lately = **最近：** { $outcomes }。
stats-outcome-won = 胜
stats-outcome-lost = 负
stats-outcome-drawn = 平
stats-never-met = 你和{ $name }还没在这里交过手。
stats-head-to-head = { $neither ->
     [0] **交手记录：** 共{ stats-games }，你赢{ $won }场，{ $name }赢{ $lost }场。
    *[other] **交手记录：** 共{ stats-games }，你赢{ $won }场，{ $name }赢{ $lost }场，另有{ $neither }场不分胜负。
    }

stats-column =
    .game = 游戏
    .played = 场次
    .won = 胜场
    .streak = 连胜
    .best = 最佳
    .rating = 等级分
stats-tile-all = 总战绩
stats-tile-level = 对{ stats-level }AI
stats-tile-wins = { $played }场{ $won }胜

stats-game = { $game }：{ stats-record }，当前{ $streak }连胜，最佳{ $best }连胜。
stats-game-rated = { $game }：{ stats-record }，当前{ $streak }连胜，最佳{ $best }连胜，等级分{ $rating }。
stats-against = 对{ stats-level }AI：{ stats-record }。
stats-in-all = 总计：{ stats-record }。

leaderboard-heading = { $game }排行榜
leaderboard-by-rating = 按等级分排名：对手越强，加分越多
leaderboard-by-wins = 全凭运气，所以按胜场排名
leaderboard-reader = { $name }（你）
leaderboard-empty = 榜上还没有人。用`/play`打完一场，抢个第一吧。
leaderboard-hidden = 你已退出所有排行榜，战绩仅自己可见。
leaderboard-pick-game = 选择游戏
leaderboard-hide-me = 我不上榜
leaderboard-show-me = 重新上榜
