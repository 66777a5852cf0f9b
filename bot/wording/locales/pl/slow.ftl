slow-button = Gra na raty
slow-lobby = Gra na raty: grasz, gdy masz chwilę. Dam znać, kiedy twój ruch.
slow-notice = { $player }, twój ruch w grze { $game }. Termin: { $date } ({ $when }).
slow-deadline = Czas na ten ruch mija { $when }.
slow-moved = Gra na raty dostaje własny wątek. Twój stół jest teraz w <#{ $channel }>.
quiet-hours = **Godziny ciszy:** od { $start } do { $end }
quiet-zone = **Strefa czasowa:** { $zone }
quiet-about = W tych godzinach powiadomienia z gier na raty czekają, a twój zegar stoi.
quiet-needs-zone = Jeszcze nie działają. Naciśnij **{ quiet-form-time_zone }** i podaj, gdzie jesteś.
quiet-clear = Bez godzin ciszy
quiet-form-quiet_hours = Godziny ciszy
    .hint = 22-8 albo od 23:00 do 7:00
quiet-form-time_zone = Strefa czasowa
    .hint = Duże miasto w pobliżu, np. Warszawa
refusal-quiet-unreadable = Wpisz początek i koniec godzin ciszy, np. `22-8` lub `od 22:00 do 7:30`, albo `brak`.
refusal-quiet-too-long = Cisza może trwać do { $limit } godzin na dobę. Spróbuj `22-8` lub `od 23 do 7`.
command-games = Pokaż swoje poczekalnie, wieczory i gry, najpierw te z twoim ruchem
games-heading = Twoje gry
games-none = Nie masz tu poczekalni ani gry. Zacznij od `/play`.
games-state =
    .yours = **Twój ruch**
    .invited = **Masz zaproszenie**
    .covered = Gra za ciebie SI
    .lobby = W poczekalni
    .theirs = Ruch kogoś innego
    .put-away = Odłożona
games-ends = czas mija { $when }
games-alerts = Dam ci znać o następnej poczekalni na { $channels }.
games-back = Wstecz
games-more = Więcej
alert-button = Powiadom mnie
alert-stop = Nie powiadamiaj
alert-promised = Dam ci znać raz, gdy na { $channel } otworzy się następna poczekalnia. Ważne do: { $until }.
alert-stopped = Nie będę cię powiadamiać.
alert = { $people }, na { $channel } jest otwarta poczekalnia gry **{ $game }**. Daję znać ten jeden raz, zgodnie z prośbą.
refusal-too-many-alerts =
    Czekasz już na { $limit ->
        [one] { $limit } kanale
        [few] { $limit } kanałach
       *[many] { $limit } kanałach
    }. Zrezygnujesz w `/games`.
refusal-alerts-full =
    Na tym kanale { $limit ->
        [one] czeka już { $limit } osoba
        [few] czekają już { $limit } osoby
       *[many] czeka już { $limit } osób
    }. Otwórz im poczekalnię przez `/play`.
rating-changes = Ranking: { $changes }
rating-change = { $name } { $rating } ({ $change })
share-button = Udostępnij
share-by = Udostępnia <@{ $user }>
share-done = Udostępniono na kanale.
share-failed = Nie udało się tego tu wysłać. Spróbuj za chwilę.
