language-name = Türkçe
language-option = Okumak istediğin dil
language-own = Dil: { $language }
    .discord = Dil: Discord ile aynı
language-as-discord = Discord ile aynı
language-of-tables = Masa dili: { $language }
    .host = Masa dili: kurucunun dili
language-pick = Dil

name-with-username = { $name } ({ $username })
typed-quiet-off = kapalı, kapali, kapat, yok, hayır, hiç
