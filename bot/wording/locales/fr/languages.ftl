language-name = Français
language-option = La langue dans laquelle tu lis
language-own = Langue : { $language }
    .discord = Langue : comme Discord
language-as-discord = Comme Discord
language-of-tables = Langue des tables : { $language }
    .host = Langue des tables : celle de l'hôte
language-pick = Langue

name-with-username = { $name } ({ $username })
typed-quiet-off = non, aucune, aucun, jamais, désactivé
