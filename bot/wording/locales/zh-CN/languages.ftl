language-name = 简体中文
language-option = 你使用的语言
language-own = 语言：{ $language }
    .discord = 语言：跟随Discord
language-as-discord = 跟随Discord
language-of-tables = 牌桌语言：{ $language }
    .host = 牌桌语言：跟随房主
language-pick = 语言

name-with-username = { $name }（{ $username }）
typed-quiet-off = 关, 关闭, 无, 取消
