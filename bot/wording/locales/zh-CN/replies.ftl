reply-not-saved = 保存失败，没有任何改动。请稍后再试。
reply-went-wrong = 我这边出了点问题。你的游戏没事，请再试一次。

reply-opened-in = 牌桌已在<#{ $channel }>备好。
reply-no-thread = 没能创建子区，牌桌就开在本频道了。
reply-thread-name = { $host }的{ $game }
reply-thread-plain-name = 牌桌
reply-invited = 已邀请<@{ $user }>，座位也留好了。
reply-started = 游戏开始！

reply-seat-taken = 这个座位归你了。
reply-seat-given = 这个座位以后都由AI来打。
reply-left-table = 你已离开牌桌。
reply-left-game = 你已退出游戏，座位由AI接替。
reply-ended = 牌桌已关闭。
reply-resumed = 游戏继续。

reply-table-moved = 牌桌在聊天最底部。
reply-hand-is-above = 手牌就在上面的私信里。点牌桌上的**{ button-my-hand }**也能看。
reply-dms-closed = 我没法私信你，牌就放在这里了。点**{ button-my-hand }**可以再次打开。
reply-dms-closed-aloud = <@{ $user }>，我没法私信你。请在<#{ $channel }>点**{ button-my-hand }**查看《{ $game }》的手牌。
reply-no-files = 我需要“添加附件”权限才能发到这里，可以请管理员授予。
reply-silence = { $why ->
     [not_installed] 游戏将静音进行：这个机器人没有安装语音组件。
     [host_not_in_voice] 游戏将静音进行：房主不在语音频道里。
     [no_permission] 游戏将静音进行：我需要房主所在语音频道的“连接”和“说话”权限。
     [busy] 游戏将静音进行：本服务器唯一的语音连接正被另一桌使用。
    *[failed] 游戏将静音进行：我连不上语音频道。
    }

reply-erased = 好了，你的数据已全部清除。下次再玩就是全新开始。
reply-kept = 没有清除任何内容。
reply-former-player = 已注销玩家
