### /season

command-season = 查看本赛季所有游戏的总排名，以及你的名次

season-heading = 赛季：{ $season }
season-days-left = { $count ->
     [1] 最后一天
    *[other] 还剩{ $count }天
    }
season-final = 最终排名
season-counting = 正在统计
season-empty = 还没有人得分。玩一局`/daily`，抢个头名吧。
season-none-of-yours = 你还没有积分。从`/daily`开始最快。
season-off = 本服务器已关闭赛季。管理者可以在`/settings`里开启。
season-line = { $name }：{ season-points }
season-points = { $count }分
season-yours = 你：第{ $place }名，共{ $field }人，{ season-points }
season-yours-unplaced = 你：{ season-points }
season-earned = { $source }：{ $sum }
season-source =
    .night = 牌友赛
    .daily = 每日牌局
    .game = 战胜的人
season-rule =
    .night = 最好的{ $best }次牌友赛：按名次各得{ $least }分起
    .daily = 最好的{ $best }次每日牌局：按零点名次得{ $least }分起
    .game = 等级分对局中战胜的最强{ $best }人：各{ $least }至{ $most }分
season-champions = 👑 冠军：{ $names }
season-last-champions = 👑 上届冠军：{ $names }（{ $season }）
season-role-not-given = 没能授予冠军身份组。管理者可以在`/settings`里查看原因。
season-button-earlier = 往届赛季
season-button-present = 本赛季
season-button-export = 导出

season-exported = { $season }的排名，可用电子表格打开。
season-column =
    .place = 名次
    .name = 名字
    .username = 用户名
    .points = 积分

stats-titles = 👑 赛季冠军：{ $count }次（{ $seasons }）
command-leaderboard-people-only = 只统计真人之间的对局，不含与AI的对局
leaderboard-between-people = 只含真人之间的对局
leaderboard-button-people = 只看真人
leaderboard-button-all = 包括AI对局
leaderboard-empty-of-people = 这个排行榜上还没有人。和朋友打完一场，抢个头名吧。

settings-section-seasons = 赛季
season-length = { $months ->
     [0] 关闭
     [1] 一个月
    *[other] 三个月
    }
season-settings-off = 赛季已关闭。已获得的积分和冠军头衔会保留。
season-settings-ends = 本赛季在零点（{ $zone }）结束：{ $time }。
season-settings-zone = 时区在**{ settings-section-nights }**里设置。
season-settings-posted = 领奖台会公布到<#{ $channel }>。
season-settings-not-posted = 领奖台不会公布。
season-settings-role = <@&{ $role }>会转给每位新冠军。
season-settings-no-role = 可以把一个身份组转给每位新冠军。
season-role-how = 这需要“管理身份组”权限：在服务器设置的“身份组”里为我的身份组开启它，再把我的身份组拖到冠军身份组之上。
season-pick-channel = 把领奖台公布到…
season-pick-role = 冠军身份组
season-button-no-role = 不设身份组

refusal-no-such-season = 本服务器没有这个赛季。输入`/season`查看本赛季。
refusal-podium-cannot-post = 我无法在<#{ $channel }>发消息。请允许我查看该频道、发送消息和阅读历史消息，或另选一个频道。
refusal-champion-role = { $trouble ->
     [automatic] <@&{ $role }>无法手动授予。请选一个你自己创建的身份组。
     [powers] <@&{ $role }>在服务器、某个频道或作为组织者身份组带有管理权限，所以我不会授予它。请选一个没有这类权限的身份组。
     [call] <@&{ $role }>是用来召集玩家的，由大家自行领取。请另选一个。
     [manager] 你自己无法手动授予<@&{ $role }>。这需要“管理身份组”权限，以及一个比它更高的身份组。
     [namer] 选择<@&{ $role }>的人已无法授予它，所以我也不会授予。需要由有权授予的管理者重新选择。
    *[bot] 我无法授予<@&{ $role }>。{ season-role-how }
    }
