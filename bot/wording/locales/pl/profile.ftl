profile-heading = Twój profil
    .note = Tylko ty go widzisz. Zmiany od razu trafiają na twoje stoły.
profile-name = **Imię:** { $name }
profile-name-from-discord = **Imię:** { $name } (z Discorda)
profile-picture = **Awatar:** { $picture }
profile-backs = **Rewersy:** { $backs }
profile-hand = **Twoje karty:** { $by_dm ->
        [yes] na PW i na kanale
       *[no] na kanale, pod przyciskiem **{ button-my-hand }**
    }
profile-about-text-only = Tryb tekstowy zamienia każdy obrazek na słowa, z myślą o czytnikach ekranu.
profile-change-name = Zmień imię
profile-use-discord-name = Nazwa z Discorda
profile-names-used = Twoje poprzednie imiona
profile-show-pictures = Awatar
profile-show-backs = Rewersy
profile-done = Wróć do profilu
profile-switch-by_dm =
    Karty na PW: { $is_on ->
        [yes] wł.
       *[no] wył.
    }
profile-switch-four_colours =
    Talia w 4 barwach: { $is_on ->
        [yes] wł.
       *[no] wył.
    }
profile-switch-text_only =
    Tylko tekst: { $is_on ->
        [yes] wł.
       *[no] wył.
    }
profile-switch-tips =
    Porady: { $is_on ->
        [yes] wł.
       *[no] wył.
    }
profile-switch-forced_moves =
    Autoruch bez wyboru: { $is_on ->
        [yes] wł.
       *[no] wył.
    }
profile-switch-invitations =
    Zaproszenia: { $is_on ->
        [yes] wł.
       *[no] wył.
    }
profile-name-form = Twoje imię przy stole
    .hint = W dowolnym języku, także z emoji
profile-sheet-alt = Do wyboru: { $names }.
profile-pictures-heading = Twój awatar
profile-pick-picture = Wybierz awatar
profile-backs-heading = Twoje rewersy
    .note = Na stole leży rewers gospodarza, a twoje karty mają twój.
profile-back-in-game = { $game }: **{ $back }**
profile-pick-game = Do której gry?
profile-all-games = Do wszystkich gier
profile-pick-back = Wybierz rewers
forget-question =
    ### Usunąć wszystko o tobie?
    Na każdym serwerze:
    - opuścisz wszystkie swoje gry, a twoje miejsce zajmie SI
    - znikną twój profil, statystyki, rankingi i gry na PW
    - twoje imię zniknie z zapisanych gier, które zachowają inni gracze
    { "**" }Nie da się tego cofnąć.** Wiadomości wysłane już na Discordzie zostaną, tak samo jak blokady na serwerach.
forget-erase = Usuń wszystko
forget-keep = Zostaw wszystko
