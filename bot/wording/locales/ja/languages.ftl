language-name = 日本語
language-option = 表示する言語
language-own = 言語：{ $language }
    .discord = 言語：Discordと同じ
language-as-discord = Discordと同じ
language-of-tables = テーブルの言語：{ $language }
    .host = テーブルの言語：ホストと同じ
language-pick = 言語

name-with-username = { $name }（{ $username }）
typed-quiet-off = オフ, なし, 無し, 解除
