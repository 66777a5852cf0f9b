help-tour =
    ### Card Night
    输入`/play`，选个游戏，再点**{ button-start }**。朋友点**{ button-join }**上桌，空位由AI补齐。
help-section =
    .together = 约牌
    .during = 游戏中
    .yours = 个人
    .managers = 服务器管理
help-command =
    .play = `/play` 开一桌，在这里或私信我都行
    .invite = `/invite` 给朋友留个座位
    .tables = `/tables` 查看本服务器的房间、可加入的牌局和牌友赛
    .night = `/night` 办一场全服牌友赛
    .daily = `/daily` 每天一场短游戏，大家的牌都一样
    .season = `/season`查看本赛季所有游戏的总排名
    .games = `/games` 列出你的游戏，轮到你的排在前面
    .hand = `/hand` 查看手牌，仅你可见
    .table = `/table` 把牌桌移到聊天底部
    .leave = `/leave` 把座位交给AI
    .end = `/end` 关闭牌桌，没领先就算你输
    .resume = `/resume` 继续已搁置的游戏
    .profile = `/profile` 设置昵称、头像、牌背，以及适合读屏的纯文字模式
    .stats = `/stats` 查看战绩
    .leaderboard = `/leaderboard` 查看本服务器排行榜
    .forget-me = `/forget-me` 删除我保存的你的数据
    .settings = `/settings` 设置本服规则
    .moderate = `/moderate` 介绍`/remove`、`/bar`、`/unbar`和`/reset-leaderboard`
help-credits = 表情图案：[Twemoji](<https://github.com/jdecked/twemoji>)，由Twitter, Inc.及其他贡献者创作，采用[CC-BY 4.0](<https://creativecommons.org/licenses/by/4.0/>)许可，经缩放后用于牌面。字体：Fredoka One、Nunito、Noto Sans和Noto Sans CJK，采用SIL Open Font License许可。
help-pick-game = 查看游戏规则
help-to-tour = 返回指南
help-more-in-servers = 在装有Card Night的服务器里，还有牌友赛、排行榜和本服规则。

help-example-alt = 一场进行中的游戏。
help-options = **选项**（在房间的**{ button-setup }**里调整）
help-option = **{ $label }**（{ $allowed }）：{ $help }。
help-option-with-default = **{ $label }**（{ $allowed }；默认：{ $usual }）：{ $help }。
help-range = { $low }至{ $high }
