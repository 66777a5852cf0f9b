seat-open = Wolne miejsce
    .in-sentence = wolne miejsce
seat-host = gospodarz
seat-invited = ma zaproszenie
lobby-team = { $sign } Drużyna { $number }
lobby-team-is = { $team }: { $names }
seat-numbered = Miejsce { $number }: { $name }
lobby-alt = Poczekalnia gry { $game }.
lobby-takes-minutes =
    Trwa około { $count ->
        [one] { $count } minuty
        [few] { $count } minut
       *[many] { $count } minut
    }
lobby-takes-hours =
    Trwa około { $count ->
        [one] { $count } godziny
        [few] { $count } godzin
       *[many] { $count } godzin
    }
lobby-grows = Mogą dołączyć kolejni, łącznie do { $most } osób.
lobby-start-fills = Naciśnij **{ button-start }**, a wolne miejsca zajmie SI.
lobby-host-away = Gospodarza nie ma, więc **{ button-start }** może nacisnąć każdy przy stole.
lobby-cards-by-dm = Karty dostaniesz na PW lub pod przyciskiem **{ button-my-hand }**.
lobby-cards-here = Karty znajdziesz pod przyciskiem **{ button-my-hand }**.
lobby-quick-takes = Szybka gra trwa około { $count } min.
lobby-ways = Warianty gry
lobby-ways-and-rules = Warianty gry i zasady
lobby-way-unrated = Nie zmienia twojego rankingu
lobby-way-rated = Liczy się do rankingu
lobby-way-just-us = Usuwa wolne miejsca, więc SI nie gra
lobby-way-slow = Dzień na każdy ruch
lobby-way-chosen = Wybrane. Wybierz ponownie, aby cofnąć.
lobby-partner-is-you = To ty. Wybierz osobę, z którą chcesz grać w parze.
lobby-quick-game = Szybka gra
lobby-invite = Zaproś kogoś
lobby-partner = Wybierz, z kim grasz w parze
lobby-still-invited = Wciąż bez odpowiedzi: { $guests }. Jeśli zaczniesz teraz, miejsca zajmie SI.
refusal-size-chosen = Wszystkie miejsca są zajęte. Ich liczbę ustala gospodarz, <@{ $host }>, i może zaprosić jeszcze jedną osobę.
invitation = { $guest }, { $host } zaprasza cię do gry **{ $game }** na { $channel }.
invitation-to-rematch = { $guest }, { $host } zaprasza cię do kolejnej gry, **{ $game }**, na { $channel }.
invitation-held = Miejsce na ciebie czeka. Zaproszenie wygasa { $when }.
invitation-cards-by-dm = Karty dostaniesz na PW lub pod przyciskiem **{ button-my-hand }**.
busy-lobby = Jest tu już poczekalnia gry **{ $game }**.
busy-game = Trwa tu już gra **{ $game }**.
busy-go-there = Przejdź do tego stołu.
busy-go-there-or-thread = Przejdź do tego stołu albo otwórz własny w wątku.
lobbies-heading = Otwarte poczekalnie
lobbies-none = Na serwerze nie ma otwartej poczekalni. Otwórz ją przez `/play`.
lobbies-one = **{ $game }** na { $channel }, gospodarz: { $host }
lobbies-by-invitation = na zaproszenie
lobbies-open-seats =
    { $count ->
        [one] { $count } wolne miejsce
        [few] { $count } wolne miejsca
       *[many] { $count } wolnych miejsc
    }
lobbies-grows = jest jeszcze miejsce, łącznie do { $most } osób
lobbies-more = i jeszcze { $count }
setup-heading = Ustawienia
    .note = Zmiany od razu widać w poczekalni.
setup-tab-game = Gra
setup-tab-table = Stół
setup-tab-seats = Miejsca
setup-about-seats = Wybierz miejsce. Jeśli nikt go nie zajmie, zagra jego postać.
setup-pick-seat = Wybierz miejsce
setup-free-seat = Zwolnij miejsce
setup-any-character = Dowolna postać
setup-skill = Poziom: { $skill }
setup-skill-of-table = Poziom: jak przy stole ({ $skill })
setup-closed = Ustawienia są zamknięte: gra już trwa albo poczekalni już nie ma.
