table-hand-number = Rozdanie { $number }
table-turn =
    { $who ->
        [you] Twój ruch.
       *[other] Teraz gra { $who }.
    }
table-where-cards-are = Naciśnij **{ button-my-hand }**, by zobaczyć karty i zagrać.
table-covered = **Gra za ciebie SI.** Naciśnij **{ button-come-back }**, by wrócić.
table-no-pictures = Gramy tekstowo, bo nie mam tu uprawnienia „Załączanie plików”.
table-sealed = Odcisk tasowania: { $fingerprint }
table-hint = **Podpowiedź:** { $advice }
table-not-seated = Nie siedzisz już przy tym stole.
news-declined = { $name } nie może zagrać.
news-invitation-expired = Zaproszenie dla gracza { $name } wygasło.
news-left = { $name } wychodzi.
news-took-seat = { $name } przejmuje miejsce.
news-replaced = SI na stałe zajmuje miejsce gracza { $name }.
news-removed = Moderator usuwa gracza { $name } ze stołu.
news-gave-way = Nikt tu nie grał, więc stół ustąpił miejsca innemu.
news-resumed = { $name } wznawia grę.
news-ended = { $name } zamyka stół.
news-abandoned = Wszyscy wyszli, więc stół jest zamknięty.
news-expired = Nikt nie wrócił, więc stół jest zamknięty.
news-idle = Nikt nie gra, więc gra zostaje odłożona.
news-channel-gone = Kanału już nie ma, więc sprzątam stół.
news-thread-locked = Wątek jest zablokowany, więc sprzątam stół.
news-no-access = Nie mam tam już uprawnienia „Wyświetlanie kanału” lub „Wysyłanie wiadomości”, więc sprzątam stół.
news-time-up = Czas minął, więc liczy się obecny wynik.
news-called-off = Ta gra została odwołana.
news-bot-removed = Usunięto mnie z serwera, więc sprzątam stół.
reminder-notice = { $player }, twój ruch w grze { $game }.
reminder-ai-steps-in = { $player }, wciąż twój ruch w grze { $game }. SI zastąpi cię { $when }.
reminder-put-away = { $player }, wciąż twój ruch w grze { $game }. Odłożę ją { $when }.
reminder-where = Stół jest na { $channel }.
reminder-covered = { $player }, w grze { $game } zastępuje cię SI.
question-which-seat = Czyje miejsce chcesz przejąć?
question-which-absentee = Czyje miejsce SI ma zająć na stałe?
question-which-game = Którą grę chcesz tu wznowić?
    .answer = { $game }, rozdanie { $number }
ending-next-deal = Za chwilę następne rozdanie.
ending-winner =
    { $who ->
        [you] Wygrywasz!
       *[other] { $who } wygrywa!
    }
ending-team-wins =
    { $names } { $with_you ->
        [yes] wygrywacie
       *[no] wygrywają
    }!
ending-shared-win =
    { $names } wspólnie { $with_you ->
        [yes] wygrywacie
       *[no] wygrywają
    }!
ending-draw = Remis!
ending-score = { $names }: { $score }
ending-remark = { $name }: „{ $remark }”
ending-how-to-resume =
    Gracze mogą do niej wrócić przez { $days ->
        [one] { $days } dzień
        [few] { $days } dni
       *[many] { $days } dni
    }, przyciskiem **{ button-resume }** lub komendą `/resume`.
series = **Bilans po { $count ->
        [one] { $count } grze
        [few] { $count } grach
       *[many] { $count } grach
    }:** { $scores }
series-score = { Who } { $wins }
series-which-game = W co gramy teraz? Pozostali dostaną zaproszenia, a bilans liczy się dalej.
series-pick-game = Wybierz grę
series-no-other-game = Żadna inna gra was wszystkich nie pomieści. **{ button-rematch }** to jeszcze raz ta sama.
