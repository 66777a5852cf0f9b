fallback-pictures = { $why ->
     [permission] 我在这里没有“添加附件”权限，所以改用文字。
     [filter] 图片被Discord的媒体过滤器拦下了，暂时改用文字。管理员可以检查服务器的“安全设置”。
     [own_filter] 图片被Discord的媒体过滤器拦下了，暂时改用文字。你可以检查Discord设置里的“内容与社交”。
     [limited] Discord限制了本服务器的上传，暂时改用文字。服务器所有者可以向Discord询问原因。
    *[other] Discord拒收了图片，暂时改用文字。
    }
fallback-file = Discord拒收了文件。请稍后再试，或换个频道。
fallback-names = Discord拒收了某个昵称，暂时不显示昵称。你可以用`/profile`改名，管理员可以检查AutoMod。
fallback-name = 玩家{ $number }
fallback-text = Discord拒收了这条消息的文字。管理员可以检查AutoMod。
fallback-form = 如果没弹出表单，请再点一次按钮。
fallback-no-answer = Discord没有响应，操作未完成。请稍后再试。
fallback-not-allowed = Discord不允许我在这里这样做。管理员可以检查我的权限。
fallback-replaced = 这条消息已过时，请看更新的那条。
