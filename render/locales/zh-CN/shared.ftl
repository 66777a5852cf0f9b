drawn-your-turn = 轮到你了！
drawn-to-play = 的回合
drawn-game-over = 游戏结束
drawn-hand-over = 第{ $number }局结束
drawn-first-to = 先得{ $score }分胜

drawn-ai = AI
drawn-nameless = 玩家
drawn-open-seat = 空位
drawn-points = { $count }分
drawn-pairs = { $count }对

drawn-drew = 摸了{ $count }张
drawn-passed = { $drawn ->
     [0] 过
    *[other] 摸{ $drawn }张，过
    }

drawn-you-win = 你赢了！
drawn-draw = 平局！
drawn-wins = { $names }赢了！
drawn-shared-win = { $count }人共同获胜！
drawn-quote = “{ $saying }”

drawn-portraits = 角色
drawn-backs = 牌背
back-rocket = 火箭
back-crown = 王冠
back-whale = 鲸鱼
back-bee = 蜜蜂
back-dragon = 龙
back-blossom = 樱花
back-forest = 森林
back-moon = 月亮
back-fox = 狐狸
back-melon = 西瓜
back-knight = 骑士
back-coffee = 咖啡

drawn-standings = 排名
drawn-podium = 最终排名
drawn-more = 还有{ $count }人
drawn-night-points = { $count }分

drawn-led = 领出
drawn-played = 出了{ $card }
drawn-took-trick = 赢下这墩
drawn-took-and-led = 赢墩后出{ $card }
drawn-scored-trick = 赢墩：{ $points }
drawn-scored-and-led = { $points }，领出{ $card }
drawn-took-last-trick = { $name }赢下最后一墩
drawn-last-trick = 上一墩
