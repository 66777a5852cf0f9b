seat-open = 空位
    .in-sentence = 空位
seat-host = 房主
seat-invited = 已邀请
lobby-team = { $sign } 第{ $number }队
lobby-team-is = { $team }：{ $names }
seat-numbered = { $number }号位：{ $name }

lobby-alt = { $game }的房间。
lobby-takes-minutes = 约需{ $count }分钟
lobby-takes-hours = 约需{ $count }小时
lobby-grows = 还可以加入，最多{ $most }人。
lobby-start-fills = 点**{ button-start }**后，空位由AI补齐。
lobby-host-away = 房主不在，已入座的人都可以点**{ button-start }**。
lobby-cards-by-dm = 牌会私信给你，也可以点**{ button-my-hand }**查看。
lobby-cards-here = 开始后点**{ button-my-hand }**看牌。
lobby-quick-takes = 快速游戏约需{ $count }分钟。
lobby-ways = 选择玩法
lobby-ways-and-rules = 玩法与规则
lobby-way-unrated = 不影响你的等级分
lobby-way-rated = 计入你的等级分
lobby-way-just-us = 去掉空位，不让AI参加
lobby-way-slow = 每回合一天
lobby-way-chosen = 已选。再选一次即可取消。
lobby-partner-is-you = 这是你自己。请选择想要搭档的玩家。
lobby-quick-game = 快速游戏
lobby-invite = 邀请朋友
lobby-partner = 选择搭档
lobby-still-invited = 还在等{ $guests }回复。现在开始的话，由AI补位。

refusal-size-chosen = 已经满座了。人数是房主<@{ $host }>定的，房主可以再邀请一位。

invitation = { $guest }，{ $host }邀请你到{ $channel }玩**{ $game }**。
invitation-to-rematch = { $guest }，{ $host }邀请你到{ $channel }玩下一场：**{ $game }**。
invitation-held = 座位给你留着呢。邀请{ $when }过期。
invitation-cards-by-dm = 牌会私信给你，也可以点**{ button-my-hand }**查看。

busy-lobby = 这里已经有一个**{ $game }**房间了。
busy-game = 这里已经有一桌**{ $game }**了。
busy-go-there = 去那桌看看吧。
busy-go-there-or-thread = 去那桌看看，或者在子区里自己开一桌。

lobbies-heading = 等人的房间
lobbies-none = 本服务器没有等人的房间。用`/play`开一个吧。
lobbies-one = **{ $game }** { $channel }（房主：{ $host }）
lobbies-by-invitation = 仅限邀请
lobbies-open-seats = { $count }个空位
lobbies-grows = 还可加入，最多{ $most }人
lobbies-more = 还有{ $count }个

setup-heading = 设置
    .note = 改动会立刻显示在房间里。
setup-tab-game = 游戏
setup-tab-table = 牌桌
setup-tab-seats = 座位
setup-about-seats = 选一个座位。没有朋友来坐的话，就由该座位的角色上场。
setup-pick-seat = 选择座位
setup-free-seat = 空出这个座位
setup-any-character = 任意角色
setup-skill = 难度：{ $skill }
setup-skill-of-table = 难度：跟随牌桌（{ $skill }）
setup-closed = 游戏已开始或房间已关闭，不能再设置了。
