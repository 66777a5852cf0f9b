settings-heading = Zasady serwera
    .note = Dla całego serwera. Otwarte stoły zachowują opcje, ale przyjmują język i zasadę dotyczącą nazw.
settings-section-games = Gry
settings-section-people = Ludzie
settings-start-anywhere =
    { $threads ->
        [yes] Gry zaczynają się na dowolnym kanale, każda we własnym wątku.
       *[no] Gry zaczynają się na dowolnym kanale.
    }
settings-start-in =
    { $threads ->
        [yes] Gry zaczynają się na { $channels }, każda we własnym wątku.
       *[no] Gry zaczynają się na { $channels }.
    }
settings-pick-channels = Kanały do gier
settings-allow-anywhere = Wszystkie kanały
settings-threads =
    Gry w wątkach: { $is_on ->
        [yes] wł.
       *[no] wył.
    }
settings-pick-game = Domyślne opcje
settings-standard = standardowe opcje
settings-changed =
    { $count ->
        [one] { $count } zmieniona opcja
        [few] { $count } zmienione opcje
       *[many] { $count } zmienionych opcji
    }
settings-defaults-heading = Zasady serwera: { $game }
    .note = To domyślne opcje nowych stołów. Gospodarz może je zmienić.
settings-reset = Przywróć domyślne
settings-done = Wróć do zasad
