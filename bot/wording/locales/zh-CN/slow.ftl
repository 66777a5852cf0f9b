slow-button = 悠闲模式
slow-lobby = 悠闲模式：有空再出牌，轮到你时我会通知你。
slow-notice = { $player }，《{ $game }》轮到你了。请在{ $date }（{ $when }）之前行动。
slow-deadline = 本回合{ $when }截止。
slow-moved = 悠闲模式会单独开一个子区。牌桌已移到<#{ $channel }>。

quiet-hours = **免打扰时段：** { $start }至{ $end }
quiet-zone = **时区：** { $zone }
quiet-about = 在这段时间里，悠闲模式会暂缓通知，并暂停你的计时。
quiet-needs-zone = 还没生效。点**{ quiet-form-time_zone }**告诉我你在哪儿。
quiet-clear = 关闭免打扰
quiet-form-quiet_hours = 免打扰时段
    .hint = 如22-8，或22点到7点
quiet-form-time_zone = 时区
    .hint = 你附近的大城市，如上海
refusal-quiet-unreadable = 请输入免打扰的起止时间，如`22-8`或`22点到7点半`，或输入`关`。
refusal-quiet-too-long = 免打扰每天最多{ $limit }小时。试试`22-8`或`23点到7点`。

command-games = 列出你的房间、游戏和牌友赛，轮到你的排在前面
games-heading = 你的游戏
games-none = 你在这里没有房间或游戏。用`/play`开一桌吧。
games-state =
    .yours = **轮到你了**
    .invited = **有人邀请你**
    .covered = AI正在替你打
    .lobby = 在房间等待
    .theirs = 轮到别人
    .put-away = 已搁置
games-ends = { $when }超时
games-back = 返回
games-more = 更多

rating-changes = 等级分：{ $changes }
rating-change = { $name } { $rating }（{ $change }）
share-button = 分享
share-by = 由<@{ $user }>分享
share-done = 已分享到频道。
share-failed = 没能发到这里，请稍后再试。
