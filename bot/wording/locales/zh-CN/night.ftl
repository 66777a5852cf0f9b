command-night = 举办牌友赛：2至100人打几轮短游戏，争夺领奖台
    .game = 每轮都玩的游戏；默认每轮不同
    .rounds = 打几轮；默认3轮
    .starts = 开始时间，如20:00、周五20点或2小时后；默认在你点“开始”时
    .weekly = 每周同一时间再办

night-title = 牌友赛
night-thread-name = 牌友赛 · { $number }号桌
night-event = 想参加，就在<#{ $channel }>的报名消息上点“{ button-join }”。

night-button-place = 我的名次
night-button-reminder = 开关提醒
night-button-skip = 跳过休息
night-button-remove = 移除玩家
night-button-call-off = 取消比赛
night-button-this-week = 仅本周
night-button-every-week = 以后每周
night-button-again = 再办一场
night-button-open = 前往比赛

night-many-games = 每轮换一个游戏
night-rounds = 共{ $count }轮
night-weekly = 每周举办
night-starts-at = { $time }（{ $soon }）开赛。点**{ button-join }**报名。
night-starts-by-hand = 点**{ button-join }**报名。人齐后由<@{ $organiser }>点**{ button-start }**。
night-anyone-starts = 如果发起人不在，{ $soon }任何玩家都可以开赛。
night-organiser = 发起人：<@{ $organiser }>
night-signed-up = { $count }人已报名
night-more = 另外{ $count }人
night-reminder = 牌友赛{ $soon }开始。

night-round = 第{ $number }/{ $of }轮：{ $game }
night-setting-up = 正在安排牌桌…
night-your-table = { $people }，请在这桌入座。
night-time-limit = 本轮{ $soon }截止。
night-break = **休息一下。** 第{ $number }/{ $of }轮{ $soon }开始。
night-points = 每桌第一名得{ $first }分，最后一名得{ $last }分。同分时，对手更强的排在前面。
night-rank = { $points ->
     [0] { $name }没有得分。
    *[other] 第{ $place }名：{ $name }，{ $points }分。
    }
night-your-place = { $points ->
     [0] 你还没有得分。
    *[other] 你有{ $points }分，在{ $of }人中排第{ $place }。
    }
night-no-place = 这场比赛的排名里没有你。

night-won = { $count ->
     [1] { $names }夺冠！
    *[other] { $names }并列冠军！
    }
night-no-winner = 没有人出牌，这场比赛没有冠军。
night-called-off = 比赛已取消。
night-too-few = 比赛没能开始：至少需要两个人。
night-missed = 抱歉，该开赛时我不在线。
night-no-threads = 我没法为牌桌创建子区，比赛已中止。
night-next-week = 下一场：{ $time }。
night-weekly-stopped = 连续几周没人来，以后不再自动举办。

night-opened = 报名开始了，你已在名单上。
night-opened-for = { $time }的比赛开始报名了，你已在名单上。
night-weekly-in-utc = 本服务器没在`/settings`里设置时区，所以按UTC每周重复。
night-joined-other = 这里已经有一场比赛，你也在其中：{ $url }
night-joined-late = 你从下一轮开始参赛。
night-will-remind = { $is_on ->
     [yes] 报名成功，开赛前我会提醒你一次。点**{ night-button-reminder }**可关闭。
    *[no] 你仍在名单上，只是不再提醒。
    }
night-left = 你已退赛，积分保留。点**{ button-join }**可以回来。
night-remove-whom = 要移除谁？对方会从排名中消失，也不能再加入这场比赛。
night-removed = 已把<@{ $user }>移出这场比赛。
night-call-off-question = 要取消比赛吗？所有游戏都会停止，不产生冠军。

settings-section-nights = 牌友赛
night-settings-zone = `/night`的时间按**{ $zone }**时区计算。
night-settings-no-zone = 本服务器还没设置时区。`/night`需要时区才能识别`20:00`这样的时间。
night-settings-type-zone = 时区
night-zone-hint = 如上海、纽约或UTC+8
night-settings-who = { $is_on ->
     [yes] 只有管理员和组织者身份组（见**{ settings-section-people }**）可以办比赛。
    *[no] 任何人都可以办比赛。
    }
night-settings-holders = { $is_on ->
     [yes] 仅限组织者：开
    *[no] 仅限组织者：关
    }
stats-nights-won = 🏆 牌友赛夺冠：{ $count }次

refusal-night-over = 那场比赛已结束。用`/night`再办一场吧。
refusal-night-here = 本频道在那个时间已经有比赛了：{ $url }
refusal-night-needs-threads = 每桌都需要一个子区，可我在这里建不了。请到文字频道用`/night`。
refusal-night-rounds = 比赛可以打1至{ $limit }轮。
refusal-nights-by-organisers = 本服务器只有组织者和管理员能办比赛。你可以用`/play`开一桌。
refusal-too-many-nights = 本服务器已安排了{ $limit }场比赛，得先结束或取消一场。
refusal-too-many-own-nights = 你已安排了{ $limit }场比赛，请先取消一场。
refusal-night-organiser-only = 只有发起人<@{ $organiser }>或管理员可以这样做。
refusal-night-too-few = 比赛至少需要两个人。等别人点**{ button-join }**吧。
refusal-night-full = 比赛已满{ $limit }人。可以用`/play`自己开一桌。
refusal-night-last-round = 最后一轮已经开始。结束后可以点**{ night-button-again }**。
refusal-night-already-in = 你已经报名了。
refusal-night-not-in = 你还没报名。点**{ button-join }**即可报名。
refusal-night-removed = 你已被移出这场比赛，不能再加入。
refusal-night-not-them = <@{ $user }>没有参赛，请从参赛者中选择。
refusal-night-remove-self = 自己想退出，请点**{ button-leave }**。
refusal-weekly-needs-time = 每周举办需要指定时间。请填写`starts`，如`周五20点`。
refusal-time-unreadable = 我看不懂这个时间。试试`20:00`、`周五20点`或`2小时后`。
refusal-time-which-hour = 分不清是上午还是晚上。请写成`晚上8点`或`20:00`。
refusal-time-which-date = 分不清哪个是月、哪个是日。请写成`2月1日 20:00`这样。
refusal-time-no-hour = 只有日期，没有时间。请写成`周五20点`这样。
refusal-time-no-zone = 本服务器没有设置时区，无法确定时间。管理员可以在`/settings`的**{ settings-section-nights }**里设置。在此之前，试试`2小时后`或`20:00 UTC+8`。
refusal-time-skipped = 那时正好进入夏令时，这个时间不存在。请换个时间。
refusal-time-twice = 那时正好结束夏令时，这个时间会出现两次。请换个时间。
refusal-time-past = 这个时间已经过了。选晚一点，或者不填`starts`，现在就玩。
refusal-time-too-far = 距现在超过{ $days }天了，请选近一点的时间。
refusal-unknown-zone = 我不认识这个时区。试试你附近的大城市，或`{ $example }`这样的名称。
