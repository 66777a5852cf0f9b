old-maid-title = 抽鬼牌
old-maid-drawn-goal = { $count ->
     [1] 别把鬼牌留在手里
    *[other] 留鬼{ $count }次即结束
    }
old-maid-drawn-safe = 安全！
old-maid-drawn-you-offer = 抽你的牌
old-maid-drawn-offers = 抽{ $name }的牌
old-maid-drawn-took = 抽了{ $name }的牌
old-maid-drawn-took-card = 抽到{ $card }
old-maid-drawn-paired = { $card }成对
old-maid-drawn-loser = 鬼牌在{ $name }手里！
old-maid-drawn-took-yours = 抽走你的{ $card }
old-maid-drawn-paired-yours = 用你的{ $card }成对
