profile-heading = 你的资料
    .note = 仅你可见。改动会立刻同步到你的牌桌。
profile-name = **昵称：** { $name }
profile-name-from-discord = **昵称：** { $name }（来自Discord）
profile-picture = **头像：** { $picture }
profile-backs = **牌背：** { $backs }
profile-hand = { $by_dm ->
     [yes] **手牌：** 私信和频道里都能看
    *[no] **手牌：** 在频道里点**{ button-my-hand }**查看
    }
profile-about-text-only = 纯文字模式会把所有图片换成文字，方便读屏软件朗读。

profile-change-name = 修改昵称
profile-use-discord-name = 使用Discord昵称
profile-names-used = 用过的昵称
profile-show-pictures = 头像
profile-show-backs = 牌背
profile-done = 返回资料
profile-switch-by_dm = { $is_on ->
     [yes] 私信发手牌：开
    *[no] 私信发手牌：关
    }
profile-switch-four_colours = { $is_on ->
     [yes] 四色牌：开
    *[no] 四色牌：关
    }
profile-switch-text_only = { $is_on ->
     [yes] 纯文字：开
    *[no] 纯文字：关
    }
profile-switch-tips = { $is_on ->
     [yes] 新手小贴士：开
    *[no] 新手小贴士：关
    }
profile-switch-forced_moves = { $is_on ->
     [yes] 没得选时自动出：开
    *[no] 没得选时自动出：关
    }
profile-switch-invitations = { $is_on ->
     [yes] 接收邀请：开
    *[no] 接收邀请：关
    }
profile-name-form = 你在牌桌上的昵称
    .hint = 任何语言都行，表情也可以

profile-sheet-alt = 可选的有：{ $names }。
profile-pictures-heading = 你的头像
profile-pick-picture = 选择头像
profile-backs-heading = 你的牌背
    .note = 牌桌用房主的牌背，你的手牌用你自己的。
profile-back-in-game = { $game }：**{ $back }**
profile-pick-game = 用于哪个游戏？
profile-all-games = 所有游戏
profile-pick-back = 选择牌背

forget-question =
    ### 要清除你的所有数据吗？
    在所有服务器中，这将会：
    - 让你退出正在玩的游戏，座位交给AI
    - 清除你的资料、战绩、等级分和私信里的游戏
    - 从存档中移除你的名字，存档会为其他玩家保留
    {"**"}此操作无法撤销。** 已发到Discord的消息和服务器的禁玩记录仍会保留。
forget-erase = 全部清除
forget-keep = 全部保留
