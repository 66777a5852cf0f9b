language-name = Deutsch
language-option = Die Sprache, in der du liest
language-own = Sprache: { $language }
    .discord = Sprache: wie in Discord
language-as-discord = Wie in Discord
language-of-tables = Tischsprache: { $language }
    .host = Tischsprache: die des Hosts
language-pick = Sprache

name-with-username = { $name } ({ $username })
typed-quiet-off = aus, keine, nein, nie
