language-name = Italiano
language-option = La lingua in cui leggi
language-own = Lingua: { $language }
    .discord = Lingua: come Discord
language-as-discord = Come Discord
language-of-tables = Lingua dei tavoli: { $language }
    .host = Lingua dei tavoli: quella dell'host
language-pick = Lingua

name-with-username = { $name } ({ $username })
typed-quiet-off = no, mai, nessuna, nessuno, disattiva
