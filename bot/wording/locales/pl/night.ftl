command-night = Urządź wieczór karciany: rundy krótkich gier dla 2–100 osób i podium
    .game = Jedna gra na wszystkie rundy; domyślnie w każdej inna
    .rounds = Ile rund; domyślnie 3
    .starts = Kiedy, np. 20:00, pt 20:00 lub za 2 godziny; domyślnie gdy naciśniesz Start
    .weekly = Powtarzaj co tydzień o tej porze
night-title = Wieczór karciany
night-thread-name = Wieczór karciany · Stół { $number }
night-event = Aby zagrać, naciśnij „{ button-join }” przy zapisach na <#{ $channel }>.
night-button-place = Moje miejsce
night-button-reminder = Przypomnij wł./wył.
night-button-skip = Pomiń przerwę
night-button-remove = Usuń kogoś
night-button-call-off = Odwołaj
night-button-this-week = Tylko w tym tygodniu
night-button-every-week = Na stałe
night-button-again = Kolejny wieczór
night-button-open = Przejdź do wieczoru
night-many-games = W każdej rundzie inna gra
night-rounds =
    { $count ->
        [one] { $count } runda
        [few] { $count } rundy
       *[many] { $count } rund
    }
night-weekly = Co tydzień
night-starts-at = Początek: { $time }, { $soon }. Naciśnij **{ button-join }**, by zagrać.
night-starts-by-hand = Naciśnij **{ button-join }**, by zagrać. Gdy zbiorą się wszyscy, <@{ $organiser }> naciśnie **{ button-start }**.
night-anyone-starts = Jeśli zabraknie organizatora, każdy gracz może zacząć { $soon }.
night-organiser = Organizuje: <@{ $organiser }>
night-signed-up = Zapisanych: { $count }
night-more = jeszcze { $count }
night-reminder = Wieczór karciany zaczyna się { $soon }.
night-round = Runda { $number } z { $of }: { $game }
night-setting-up = Rozstawiam stoły…
night-your-table = { $people }, to wasz stół.
night-time-limit = Czas mija { $soon }.
night-break = **Krótka przerwa.** Runda { $number } z { $of } zaczyna się { $soon }.
night-points = Pierwsze miejsce przy stole daje { $first } pkt, a ostatnie { $last }. Przy remisie decyduje siła rywali.
night-rank =
    { $points ->
        [0] { $name } nie ma punktów.
       *[other]
            Miejsce { $place }: { $name }, { $points ->
                [one] { $points } punkt
                [few] { $points } punkty
               *[many] { $points } punktów
            }.
    }
night-your-place =
    { $points ->
        [0] Nie masz punktów.
       *[other]
            Zajmujesz miejsce { $place } z { $of } i masz { $points ->
                [one] { $points } punkt
                [few] { $points } punkty
               *[many] { $points } punktów
            }.
    }
night-no-place = Nie ma cię w klasyfikacji tego wieczoru.
night-won =
    { $names } { $count ->
        [1] wygrywa
       *[other] wspólnie wygrywają
    } wieczór!
night-no-winner = Nikt nie grał, więc ten wieczór nie ma zwycięzcy.
night-called-off = Ten wieczór jest odwołany.
night-too-few = Wieczór się nie odbył: potrzeba dwóch osób.
night-missed = Przepraszam, nie było mnie w sieci, gdy wieczór miał się zacząć.
night-no-threads = Nie udało się utworzyć wątków dla stołów, więc wieczór został przerwany.
night-next-week = Następny: { $time }.
night-weekly-stopped = Od kilku tygodni nikt nie przychodzi, więc kolejnych nie będzie.
night-opened = Zapisy ruszyły i jesteś już na liście.
night-opened-for = Zapisy ruszyły i jesteś już na liście. Początek: { $time }.
night-weekly-in-utc = Powtarza się według UTC, bo serwer nie ma strefy czasowej w `/settings`.
night-joined-other = Jest tu już otwarty wieczór i bierzesz w nim udział: { $url }
night-joined-late = Grasz od następnej rundy.
night-will-remind =
    { $is_on ->
        [yes] Jesteś na liście, a przed startem raz cię zawołam. Wyłączysz to przyciskiem **{ night-button-reminder }**.
       *[no] Nadal jesteś na liście, ale bez przypomnienia.
    }
night-left = Wychodzisz, ale zachowujesz punkty. Wrócisz przyciskiem **{ button-join }**.
night-remove-whom = Kogo usunąć? Ta osoba zniknie z klasyfikacji i nie wróci już na ten wieczór.
night-removed = <@{ $user }> nie bierze już udziału w tym wieczorze.
night-call-off-question = Odwołać ten wieczór? Gry zostaną przerwane i nikt nie wygra.
settings-section-nights = Wieczory
night-settings-zone = Godziny w `/night` liczę według strefy **{ $zone }**.
night-settings-no-zone = Serwer nie ma jeszcze strefy czasowej. `/night` potrzebuje jej do godzin takich jak `20:00`.
night-settings-type-zone = Strefa czasowa
night-zone-hint = Np. Warszawa, Londyn lub UTC+2
night-settings-who =
    { $is_on ->
        [yes] Wieczory mogą urządzać tylko moderatorzy i rola organizatora z sekcji **{ settings-section-people }**.
       *[no] Każdy może urządzić wieczór.
    }
night-settings-holders =
    Tylko organizatorzy: { $is_on ->
        [yes] wł.
       *[no] wył.
    }
stats-nights-won = 🏆 Wygrane wieczory: { $count }
refusal-night-over = Ten wieczór już się skończył. Kolejny urządzisz przez `/night`.
refusal-night-here = Na tym kanale jest już wieczór o tej porze: { $url }
refusal-night-needs-threads = Każdy stół dostaje wątek, a tu nie mogę ich tworzyć. Użyj `/night` na kanale tekstowym.
refusal-night-rounds = Wieczór ma od 1 do { $limit } rund.
refusal-nights-by-organisers = Na tym serwerze wieczory urządzają tylko organizatorzy i moderatorzy. Stół otworzysz przez `/play`.
refusal-too-many-nights =
    Serwer ma już w planach { $limit ->
        [one] { $limit } wieczór
        [few] { $limit } wieczory
       *[many] { $limit } wieczorów
    }. Najpierw trzeba któryś zakończyć lub odwołać.
refusal-too-many-own-nights =
    Masz już w planach { $limit ->
        [one] { $limit } wieczór
        [few] { $limit } wieczory
       *[many] { $limit } wieczorów
    }. Najpierw któryś odwołaj.
refusal-night-organiser-only = Może to zrobić tylko organizator, <@{ $organiser }>, lub moderator.
refusal-night-too-few = Potrzeba dwóch osób. Poczekaj, aż ktoś naciśnie **{ button-join }**.
refusal-night-full = Brak miejsc: limit osób to { $limit }. Własny stół otworzysz przez `/play`.
refusal-night-last-round = Trwa już ostatnia runda. Na koniec pojawi się przycisk **{ night-button-again }**.
refusal-night-already-in = Już bierzesz udział w tym wieczorze.
refusal-night-not-in = Nie bierzesz udziału w tym wieczorze. Zapiszesz się przyciskiem **{ button-join }**.
refusal-night-removed = Usunięto cię z tego wieczoru, więc nie możesz wrócić.
refusal-night-not-them = <@{ $user }> nie bierze udziału w tym wieczorze. Wybierz kogoś z listy.
refusal-night-remove-self = Jeśli chcesz odejść, naciśnij **{ button-leave }**.
refusal-weekly-needs-time = Cotygodniowy wieczór musi mieć porę. Dodaj `starts`, np. `pt 20:00`.
refusal-time-unreadable = Nie rozumiem tej pory. Spróbuj `20:00`, `pt 20:00` lub `za 2 godziny`.
refusal-time-which-hour = Nie wiem, czy to rano, czy wieczór. Wieczór zapisz jako `20:00`, a rano jako `08:00` lub `10:00 am`.
refusal-time-which-date = Nie wiem, co tu jest dniem, a co miesiącem. Napisz miesiąc słownie, np. `1 lutego 20:00`.
refusal-time-no-hour = Jest dzień, ale brak godziny. Dodaj ją, np. `pt 20:00`.
refusal-time-no-zone = To niejednoznaczne, bo serwer nie ma strefy czasowej. Administrator ustawi ją w `/settings`, w sekcji **{ settings-section-nights }**. Na razie spróbuj `za 2 godziny` lub `20:00 UTC`.
refusal-time-skipped = Takiej godziny nie będzie: zegary idą wtedy na czas letni. Wybierz inną.
refusal-time-twice = Ta godzina wypada dwa razy, bo zegary cofają się wtedy na czas zimowy. Wybierz inną.
refusal-time-past = Ta pora już minęła. Wybierz późniejszą albo pomiń `starts`, by zagrać teraz.
refusal-time-too-far = To za ponad { $days } dni. Wybierz bliższy termin.
refusal-unknown-zone = Nie znam tej strefy czasowej. Podaj duże miasto w pobliżu albo nazwę taką jak `{ $example }`.
