stats-level =
    { $level ->
        [easy] Łatwa SI
        [medium] Średnia SI
       *[hard] Trudna SI
    }
stats-games =
    { $played ->
        [one] { $played } grze
        [few] { $played } grach
       *[many] { $played } grach
    }
stats-record =
    { $won ->
        [one] { $won } wygrana
        [few] { $won } wygrane
       *[many] { $won } wygranych
    } w { stats-games }
stats-heading = Karta gracza { $name }
stats-of-dm = Gry poza serwerami; każdy serwer liczy osobno
stats-of-server = Gry na tym serwerze
stats-none-of-yours = Nie masz tu jeszcze wyników. Rozegraj partię przez `/play` i zajrzyj znowu.
stats-none-of-theirs = { $name } nie ma tu wyników do pokazania.
stats-only-your-own = Tutaj pokażę tylko twoje wyniki. O wyniki innych zapytaj na serwerze z Card Night.
stats-lately = **Ostatnio:** { $outcomes }.
stats-outcome-won = wygrana
stats-outcome-lost = przegrana
stats-outcome-drawn = remis
stats-never-met = Ty i { $name } nie macie tu jeszcze gier przeciwko sobie.
stats-head-to-head = **Wasz bilans** w { stats-games }: ty { $won }, { $name } { $neither ->
        [0] { $lost }.
       *[other] { $lost }, nikt z was { $neither }.
    }
stats-column =
    .game = Gra
    .played = Partie
    .won = Wygrane
    .streak = Seria
    .best = Rekord
    .rating = Ranking
stats-tile-all = Wygrane razem
stats-tile-level = { stats-level }
stats-tile-wins = { $won } z { $played }
stats-game = { $game }: { stats-record }, seria { $streak }, rekord { $best }.
stats-game-rated = { $game }: { stats-record }, seria { $streak }, rekord { $best }, ranking { $rating }.
stats-against =
    Przeciw { $level ->
        [easy] łatwej
        [medium] średniej
       *[hard] trudnej
    } SI: { stats-record }.
stats-in-all = Razem: { stats-record }.
leaderboard-heading = Tabela: { $game }
leaderboard-by-rating = Według rankingu: silni rywale liczą się bardziej
leaderboard-by-wins = Według wygranych, bo to czyste szczęście
leaderboard-reader = { $name } (ty)
leaderboard-empty = W tej tabeli nikogo jeszcze nie ma. Rozegraj partię przez `/play` i zajmij pierwsze miejsce.
leaderboard-hidden = Nie ma cię w żadnej tabeli, a swoje statystyki widzisz tylko ty.
leaderboard-pick-game = Wybierz grę
leaderboard-hide-me = Ukryj mnie
leaderboard-show-me = Pokaż mnie znowu
