stats-level = { $level ->
     [easy] よわいAI
     [medium] ふつうAI
    *[hard] つよいAI
    }
stats-games = { $played }戦
stats-record = { stats-games }{ $won }勝

stats-heading = { $name }の戦績
stats-of-dm = サーバー集計外のゲーム（戦績はサーバーごとに別）
stats-of-server = このサーバーでのゲーム
stats-none-of-yours = ここでの戦績はまだありません。`/play`で1ゲーム遊んでからまたどうぞ。
stats-none-of-theirs = ここで表示できる{ $name }の戦績はありません。
stats-only-your-own = ここでは自分の戦績だけ見られます。ほかの人の戦績は、Card Nightのあるサーバーで見てください。
stats-lately = **最近：** { $outcomes }。
stats-outcome-won = 勝ち
stats-outcome-lost = 負け
stats-outcome-drawn = 引き分け
stats-never-met = ここでは{ $name }とまだ対戦していません。
stats-head-to-head = { $neither ->
     [0] **直接対決：** { stats-games }で、あなたが{ $won }勝、{ $name }が{ $lost }勝。
    *[other] **直接対決：** { stats-games }で、あなたが{ $won }勝、{ $name }が{ $lost }勝、その他が{ $neither }戦。
    }

stats-column =
    .game = ゲーム
    .played = 対戦
    .won = 勝利
    .streak = 連勝
    .best = 最高
    .rating = レート
stats-tile-all = 通算
stats-tile-level = 対{ stats-level }
stats-tile-wins = { $played }戦{ $won }勝

stats-game = { $game }：{ stats-record }、現在{ $streak }連勝、最高{ $best }連勝。
stats-game-rated = { $game }：{ stats-record }、現在{ $streak }連勝、最高{ $best }連勝、レート{ $rating }。
stats-against = 対{ stats-level }：{ stats-record }。
stats-in-all = 通算：{ stats-record }。

leaderboard-heading = { $game }のランキング
leaderboard-by-rating = レート順：強い相手に勝つほど上がります
leaderboard-by-wins = 運だけの勝負なので勝利数順
leaderboard-reader = { $name }（あなた）
leaderboard-empty = まだ誰も載っていません。`/play`で1ゲーム遊んで一番乗りしましょう。
leaderboard-hidden = あなたはどのランキングにも載らず、戦績は自分にだけ見えます。
leaderboard-pick-game = ゲームを選ぶ
leaderboard-hide-me = 自分を載せない
leaderboard-show-me = また載せる
