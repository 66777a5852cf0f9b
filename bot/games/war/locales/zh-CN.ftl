war-blurb = 大牌通吃，同点开战。全凭运气，心跳加倍。
war-score = { $count }张牌
war-aim = 赢下全部52张
war-rules =
    每人半副牌，牌面朝下。赢下全部52张就获胜。
    - 点**{ war-button-flip }**翻开最上面的牌，大的一方两张全收。A最大，不看花色。
    - 同点就**开战**：各扣下{ war-score }，再翻一张。大的通吃，再同点就再战。
    - 开战时牌不够？就用最后一张应战。
    一场要翻几百次。**{ war-button-run-to-war }**会替你翻到同点为止，**{ war-button-run-to-end }**则翻到分出胜负。它们只管你这一边，点**{ button-stop }**就能停下。

war-option-face_down = 扣牌张数
    .help = 开战时每人扣下几张牌

war-button-flip = 翻牌
war-button-run-to-war = 自动翻到开战
war-button-run-to-end = 自动翻到结束
war-prompt-flip = 自动翻，或者自己翻。
war-prompt-fight = 翻牌应战！
war-prompt-length = 自动翻完约需一两分钟。
war-running-to-war = { Who }正在自动翻牌，直到开战。
war-running-to-end = { Who }正在自动翻牌，直到结束。

war-tip-flip = 各翻一张，大的一方两张全收。A最大。
war-tip-war = 同点就开战：各扣下{ war-score }，再翻一张，大的通吃。
war-tip-run = 一场要翻几百次。点**{ war-button-run-to-end }**可以替你翻。

war-kind = { $wars ->
     [1] 战争
     [2] 二连战
     [3] 三连战
    *[other] { $wars }连战
    }
war-shown-battle = { $wars ->
     [0] 第{ $number }次对决。
    *[other] 第{ $number }次对决：{ war-kind }。
    }
war-shown-laid = { Who }{ $flips }。
war-shown-flip = { $down ->
     [0] 翻出{ $card }
    *[other] 扣{ $down }张后翻出{ $card }
    }
war-shown-flips = { $earlier }，又{ $flip }
war-shown-taken = { Who }赢得{ war-score }。
war-shown-seat = { Who }：{ war-score }。

war-told-flipped = { $down ->
     [0] { Who }翻出{ $card }。
    *[other] { Who }扣下{ $down }张，翻出{ $card }。
    }
war-told-tied = { $wars ->
     [1] 开战！
    *[other] { war-kind }！
    }
war-told-won = { $wars ->
     [0] { Who }用{ $high }压过{ $low }，赢得{ $count }张牌。
    *[other] { Who }用{ $high }压过{ $low }，拿下{ war-kind }，赢得{ $count }张牌。
    }

war-length = { $battles }次对决、{ $wars }次开战
war-outcome = 经过{ war-length }，{ Who }赢下了所有的牌。
war-outcome-tie = 经过{ war-length }，双方在同点时都没牌了。
war-ending-last-battle = 最后的对决：{ $laid }
war-ending-peak = { Who }最多时有{ war-score }。
