command-daily = Zagraj rozdanie dnia: jedna krótka gra, te same karty dla wszystkich
daily-heading = Rozdanie dnia: { $game }
daily-invitation = Wszyscy mają te same karty i tych samych rywali. Masz jedną próbę i tylko ty ją widzisz.
daily-under-way = Twoja gra czeka. Naciśnij **{ daily-button-play }**, by do niej wrócić.
daily-tried = Dzisiejsza próba już za tobą.
daily-no-result = Ta gra skończyła się bez wyniku.
daily-next = Nowe rozdanie <t:{ $at }:R>
daily-button-play = Graj
daily-button-share = Udostępnij
daily-button-today = Rozdanie dnia
daily-button-winner = Powtórka zwycięzcy
daily-button-own = Moja powtórka
daily-ahead = Przewaga: { $score }
daily-behind = Strata: { $score }
daily-level = Remis
daily-place = Miejsce { $place } z { $count }
daily-hard = Trudna SI na twoim miejscu · { $result }
daily-streak =
    { $count ->
        [one] { $count } dzień
        [few] { $count } dni
       *[many] { $count } dni
    } z rzędu
daily-unlisted = Nie ma cię w tabelach, więc inni nie widzą twojego miejsca.
daily-shared-by = <@{ $user }> ma za sobą rozdanie dnia w grze { $game }.
daily-nobody-yet = Nikt jeszcze nie skończył.
daily-finished =
    { $count ->
        [one] Ukończyła { $count } osoba
        [few] Ukończyły { $count } osoby
       *[many] Ukończyło { $count } osób
    }
daily-line = `{ $place }` { $name } · { $result }
daily-ranking = Liczy się przewaga nad najlepszym rywalem. Równa przewaga to wspólne miejsce.
daily-yesterday = Wczoraj: { $game }
daily-winners =
    🏆 { $names } { $count ->
        [1] zajmuje
       *[other] dzielą
    } pierwsze miejsce.
daily-more = jeszcze { $count }
settings-section-daily = Rozdanie dnia
daily-settings-zone = Nowe rozdanie pojawia się o północy ({ $zone }). Strefę czasową ustawisz w sekcji **{ settings-section-nights }**.
daily-settings-posted = Wczorajszych zwycięzców ogłaszam na <#{ $channel }>.
daily-settings-not-posted = Nie ogłaszam wczorajszych zwycięzców.
daily-settings-pick = Ogłaszaj zwycięzców na…
daily-settings-stop = Nie ogłaszaj
refusal-sealed = Inni jeszcze grają to rozdanie, więc nie ma podpowiedzi, powtórek ani zapisów. Odblokuje się <t:{ $at }:R>.
refusal-not-in-daily = W rozdaniu dnia tak się nie da. Dzisiejsze otworzysz przez `/daily`.
refusal-daily-tried = Dzisiejsza próba już za tobą. Nowe rozdanie <t:{ $at }:R>.
refusal-daily-over = Ten dzień już minął. Dzisiejsze rozdanie otworzysz przez `/daily`.
refusal-daily-unavailable = Dzisiejsza gra nie jest już zainstalowana. Nowe rozdanie <t:{ $at }:R>.
refusal-daily-no-result = Nie masz wyniku z tego dnia. Dzisiejsze rozdanie otworzysz przez `/daily`.
refusal-daily-shared = Ten wynik jest już udostępniony. Codziennie czeka nowe rozdanie.
refusal-daily-cannot-post = Nie mogę pisać na <#{ $channel }>. Pozwól mi widzieć ten kanał i wysyłać tam wiadomości albo wybierz inny.
