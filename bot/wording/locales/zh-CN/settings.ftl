settings-heading = 本服规则
    .note = 对整个服务器生效。已开的牌桌保留原有选项，但语言和名字规则会随之改变。
settings-section-games = 游戏
settings-section-people = 成员
settings-start-anywhere = { $threads ->
     [yes] 任何频道都能开桌，每桌一个子区。
    *[no] 任何频道都能开桌。
    }
settings-start-in = { $threads ->
     [yes] 只能在{ $channels }开桌，每桌一个子区。
    *[no] 只能在{ $channels }开桌。
    }
settings-pick-channels = 游戏频道
settings-allow-anywhere = 允许所有频道
settings-threads = { $is_on ->
     [yes] 每桌一个子区：开
    *[no] 每桌一个子区：关
    }
settings-pick-game = 默认选项

settings-standard = 标准选项
settings-changed = 已改{ $count }项

settings-defaults-heading = 本服规则：{ $game }
    .note = 新牌桌默认使用这些设置，房主可以修改。
settings-reset = 重置这个游戏
settings-done = 返回本服规则
