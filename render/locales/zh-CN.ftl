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

concentration-title = 记忆翻牌
concentration-drawn-goal = 对子最多者胜
concentration-drawn-flipped = 翻开{ $position }号
concentration-drawn-found = 找到{ $card }
concentration-drawn-missed = 没配上

crazy-eights-title = 疯狂八点
crazy-eights-drawn-played = { $drawn ->
     [0] 出了{ $card }
    *[other] 摸{ $drawn }张，出{ $card }
    }
crazy-eights-drawn-reversed = 用{ $card }反转
crazy-eights-drawn-called = 指定{ crazy-eights-drawn-suit }
crazy-eights-drawn-skipped = 被跳过
crazy-eights-drawn-last-card = 只剩一张！
crazy-eights-drawn-blocked = 僵局：没人能出牌
crazy-eights-drawn-went-out = { $name }出完了
crazy-eights-drawn-out = 出完！
crazy-eights-drawn-suit = { $suit ->
     [clubs] 梅花
     [diamonds] 方块
     [hearts] 红桃
    *[spades] 黑桃
    }

frogs-title = 池塘青蛙
frogs-drawn-led = 领出
frogs-drawn-spade-jack = J♠
frogs-drawn-played = 出了{ $card }
frogs-drawn-took = 赢墩：{ $points }
frogs-drawn-partners = { $one }和{ $other }
frogs-drawn-last-trick = 上一墩
frogs-drawn-took-last-trick = { $name }赢下最后一墩

go-fish-title = 钓鱼
go-fish-drawn-goal = 套数最多者胜
go-fish-drawn-first-to = 先凑{ $count }套胜
go-fish-drawn-books = { $count }套
go-fish-drawn-ranks = { $rank ->
     [two] 2
     [three] 3
     [four] 4
     [five] 5
     [six] 6
     [seven] 7
     [eight] 8
     [nine] 9
     [ten] 10
     [jack] J
     [queen] Q
     [king] K
    *[ace] A
    }
go-fish-drawn-ask = 有{ go-fish-drawn-ranks }吗？
go-fish-drawn-asked = { $count ->
     [0] 向{ $name }要{ go-fish-drawn-ranks }
    *[other] 要到{ $name }的{ go-fish-drawn-ranks }
    }
go-fish-drawn-answer = { $count ->
     [0] 钓鱼去！
    *[other] 有，{ $count }张！
    }
go-fish-drawn-lucky = 钓到了！
go-fish-drawn-all-made = 所有牌都成套了

old-maid-title = 抽鬼牌
old-maid-drawn-goal = { $count ->
     [1] 别把鬼牌留在手里
    *[other] 留鬼{ $count }次即结束
    }
old-maid-drawn-safe = 安全！
old-maid-drawn-winner = 赢家！
old-maid-drawn-you-offer = 抽你的牌
old-maid-drawn-offers = 抽{ $name }的牌
old-maid-drawn-took = 抽了{ $name }的牌
old-maid-drawn-took-card = 抽到{ $card }
old-maid-drawn-paired = { $card }成对
old-maid-drawn-you-gave = 被抽走{ $card }
old-maid-drawn-loser = 鬼牌在{ $name }手里！

war-title = 战争
war-drawn-goal = 赢下全部52张
war-drawn-tie = 同点就开战
war-drawn-cards = { $count }张
war-drawn-battle = 第{ $number }次对决
war-drawn-war = { $depth ->
     [1] 开战！
     [2] 二连战！
     [3] 三连战！
    *[other] { $depth }连战！
    }
war-drawn-flipped = { $down ->
     [0] 翻出{ $card }
    *[other] 扣{ $down }张，翻{ $card }
    }
war-drawn-took = 赢得{ $count }张
war-drawn-chart = { $count }次对决的牌数走势

drawn-standings = 排名
drawn-podium = 最终排名
drawn-more = 还有{ $count }人
drawn-night-points = { $count }分
