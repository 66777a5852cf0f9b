people-organisers = <@&{ $role }>可以像管理员一样管理牌桌。
people-no-organisers = 组织者身份组可以像管理员一样管理牌桌。本服务器尚未设置。
people-pick-role = 组织者身份组
people-about-nicknames = 开启“仅用服务器昵称”后，这里不会使用`/profile`里设置的昵称。
people-nicknames = { $is_on ->
     [yes] 仅用服务器昵称：开
    *[no] 仅用服务器昵称：关
    }
people-commands =
    `/remove` 把某人移出本频道的牌桌
    `/bar` 在本服务器禁玩某人，用`/unbar`解除
    `/reset-leaderboard` 重置排行榜
    你还可以开始、设置或`/end`任何牌桌。
people-barred = **已禁玩（{ $count }人）：** { $names }

command-moderate = 管理员：查看禁玩名单，设置仅用服务器昵称
command-remove = 管理员：把某人移出本频道的牌桌
command-bar = 管理员：禁止某人在本服务器玩Card Night
command-unbar = 管理员：解除某人的禁玩
command-reset-leaderboard = 管理员：重置排行榜
    .game = 哪个游戏；默认是全部
moderation-whom = 哪位成员
moderation-removed = 已把<@{ $user }>移出这桌，除非房主邀请，否则不能回来。
moderation-barred = <@{ $user }>已被禁玩，并被移出本服务器的所有牌桌。用`/unbar`可解除。
moderation-unbarred = <@{ $user }>又可以在这里玩了。
moderation-not-barred = <@{ $user }>没有被禁玩。用`/moderate`查看名单。
stats-not-a-member = 这个人不在本服务器中，因此这里不显示其战绩。

reset-one = 要重置{ $game }排行榜吗？
reset-all = 要重置本服务器的所有排行榜吗？
reset-about = 名次和等级分会重新计算，个人的场次、胜场和连胜会保留。**此操作无法撤销。**
reset-confirm = 重置排行榜
reset-cancel = 取消
reset-done = 已重置。新排行榜从下一场算起。
reset-kept = 没有重置任何内容。
