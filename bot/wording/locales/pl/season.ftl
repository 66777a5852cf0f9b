### /season

command-season = Zobacz tabelę sezonu ze wszystkich gier i swoje miejsce w niej

season-heading = Sezon: { $season }
season-days-left = { $count ->
     [1] Ostatni dzień
    *[other] Jeszcze { $count } dni
    }
season-final = Końcowa tabela
season-counting = Trwa liczenie
season-empty = Nikt nie ma jeszcze punktów. Zagraj w `/daily` i otwórz tabelę.
season-none-of-yours = Nie masz jeszcze punktów. Najszybciej zaczniesz od `/daily`.
season-off = Sezony są na tym serwerze wyłączone. Osoba zarządzająca włączy je w `/settings`.
season-line = { $name }: { season-points }
season-points = { $count ->
     [one] { $count } punkt
     [few] { $count } punkty
    *[many] { $count } punktów
    }
season-yours = Ty: miejsce { $place } z { $field }, { season-points }
season-yours-unplaced = Ty: { season-points }
season-earned = { $source }: { $sum }
season-source =
    .night = Wieczory
    .daily = Rozdania dnia
    .game = Pokonane osoby
season-rule =
    .night = { $best } najlepsze wieczory: { $least }+ pkt, według miejsca
    .daily = Top { $best } rozdań dnia: { $least }+, wg miejsca o północy
    .game = Top { $best } osób pokonanych rankingowo: { $least }–{ $most }
season-champions = { $count ->
     [1] 👑 Mistrzostwo: { $names }
    *[other] 👑 Wspólne mistrzostwo: { $names }
    }
season-last-champions = { $count ->
     [1] 👑 Ostatnie mistrzostwo: { $names } ({ $season })
    *[other] 👑 Ostatnie mistrzostwo, wspólne: { $names } ({ $season })
    }
season-role-not-given = Nie udało się nadać roli mistrzowskiej. Osoba zarządzająca znajdzie powód w `/settings`.
season-button-earlier = Poprzednie sezony
season-button-present = Ten sezon
season-button-export = Eksportuj

season-exported = Tabela sezonu ({ $season }) do arkusza kalkulacyjnego.
season-column =
    .place = Miejsce
    .name = Nazwa
    .username = Nazwa użytkownika
    .points = Punkty

stats-titles = 👑 Wygrane sezony: { $count } ({ $seasons })
command-leaderboard-people-only = Licz tylko gry między ludźmi, bez gier z SI
leaderboard-between-people = Tylko gry między ludźmi
leaderboard-button-people = Tylko ludzie
leaderboard-button-all = Także z SI
leaderboard-empty-of-people = W tej tabeli nie ma jeszcze nikogo. Dokończ grę z inną osobą, aby ją otworzyć.

settings-section-seasons = Sezony
season-length = { $months ->
     [0] Wyłączone
     [1] Miesiąc
    *[other] Trzy miesiące
    }
season-settings-off = Sezony są wyłączone. Zdobyte punkty i tytuły zostają.
season-settings-ends = Ten sezon kończy się o północy ({ $zone }): { $time }.
season-settings-zone = Strefę czasową ustawisz w sekcji **{ settings-section-nights }**.
season-settings-posted = Podium jest ogłaszane na <#{ $channel }>.
season-settings-not-posted = Podium nie jest ogłaszane.
season-settings-role = Rola <@&{ $role }> przechodzi na osobę, która wygrywa sezon.
season-settings-no-role = Rola może przechodzić na osobę, która wygrywa sezon.
season-role-how = Potrzebuję do tego uprawnienia „Zarządzanie rolami”: w ustawieniach serwera, w sekcji Role, włącz je dla mojej roli i przeciągnij ją nad rolę mistrzowską.
season-pick-channel = Ogłaszaj podium na…
season-pick-role = Rola mistrzowska
season-button-no-role = Bez roli

refusal-no-such-season = Ten serwer nie ma takiego sezonu. Wpisz `/season`, aby zobaczyć bieżący.
refusal-podium-cannot-post = Nie mogę pisać na <#{ $channel }>. Pozwól mi go widzieć, wysyłać wiadomości i czytać historię albo wybierz inny kanał.
refusal-champion-role = { $trouble ->
     [automatic] Roli <@&{ $role }> nikt nie może nadać ręcznie. Wybierz rolę utworzoną przez siebie.
     [powers] Rola <@&{ $role }> ma uprawnienia moderacyjne na serwerze, na kanale lub jako rola organizatora, więc jej nie nadam. Wybierz rolę bez nich.
     [call] Rola <@&{ $role }> służy do wołania graczy i każdy nadaje ją sobie sam. Wybierz inną.
     [manager] Nie możesz nadać roli <@&{ $role }> ręcznie. Potrzeba do tego „Zarządzania rolami” i własnej roli wyżej od niej.
     [namer] Osoba, która wybrała rolę <@&{ $role }>, nie może jej już nadawać, więc ja też nie. Musi ją wybrać ponownie ktoś, kto może.
    *[bot] Nie mogę nadać roli <@&{ $role }>. { season-role-how }
    }
