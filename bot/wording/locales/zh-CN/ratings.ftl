rating-unrated-lobby = **不计等级分：** 你的等级分不会变动。
rating-unrated-result = 这场游戏不计等级分。
rating-hint-free = { $is_rated ->
     [yes] 这次提示免费。再用一次，这场游戏就不能提高你的等级分了。
    *[no] 这次提示免费。再用一次，赢了也不算战胜AI。
    }
rating-hint-costs = { $is_rated ->
     [yes] 用了提示，这场游戏不能提高你的等级分，也不算战胜AI。输了照样算。
    *[no] 用了提示，赢了也不算战胜AI。
    }
rating-removed-leader = { $name }移出了领先的玩家，因此名次按排在对方之后计算。
