language-name = Português (Brasil)
language-option = O idioma em que você lê
language-own = Idioma: { $language }
    .discord = Idioma: o do Discord
language-as-discord = O do Discord
language-of-tables = Mesas em: { $language }
    .host = Mesas em: idioma de quem comanda
language-pick = Idioma

name-with-username = { $name } ({ $username })
typed-quiet-off = não, nao, nunca, nenhum, desativar, desligar
