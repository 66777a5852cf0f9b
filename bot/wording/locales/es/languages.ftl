language-name = Español
language-option = El idioma en el que lees
language-own = Idioma: { $language }
    .discord = Idioma: el de Discord
language-as-discord = El de Discord
language-of-tables = Mesas en: { $language }
    .host = Mesas en: el idioma de quien las lleva
language-pick = Idioma

name-with-username = { $name } ({ $username })
typed-quiet-off = no, nunca, ninguna, ninguno, nada, desactivar
