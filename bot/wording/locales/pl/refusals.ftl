refusal-no-table = Nie ma tu stołu. Otwórz go przez `/play` albo wznów starą grę przez `/resume`.
refusal-several-tables = Siedzisz przy kilku stołach. Zrób to na kanale tego, o który chodzi.
refusal-table-gone = Tego stołu już nie ma. Otwórz nowy przez `/play`.
refusal-table-elsewhere = To przycisk od innego stołu. Tutejszy pokaże `/table`.
refusal-unreadable = Niestety nie mogę odczytać tej zapisanej gry. Kanał jest wolny na nowe `/play`.
refusal-unknown-control = Nie znam tego przycisku. Nowe dostaniesz przez `/table` i `/hand`.
refusal-unknown-command = Ta komenda się zmieniła. Uruchom Discorda ponownie, by dostać nową.
refusal-channel-busy = Tu jest już inny stół. Pokaże go `/table`.
refusal-too-many-tables =
    Prowadzisz już { $limit ->
        [one] { $limit } stół
        [few] { $limit } stoły
       *[many] { $limit } stołów
    }. Najpierw zamknij któryś przez `/end`.
refusal-missing-permissions = Brakuje mi tu uprawnień: { $permissions }. Może mi je nadać moderator.
refusal-no-thread =
    { $reason ->
        [passing] Discord nie odpowiedział na prośbę o wątek. Spróbuj za chwilę.
        [full] Serwer ma tyle otwartych wątków, na ile pozwala Discord. Poproś moderatora o zamknięcie kilku albo użyj `/play` na innym kanale.
       *[other] Nie mogę tu utworzyć wątku. Użyj `/play` na innym kanale.
    }
refusal-servers-only = To działa na serwerze z Card Night.
refusal-bad-option = Tak się nie da: wartością opcji **{ $option }** musi być { $allowed }. Podano „{ $value }”.
refusal-no-such-option = Ta gra nie ma takiej opcji. Dostępne pokaże przycisk **{ button-setup }** w poczekalni.
refusal-clashing-options = Tak się nie da: { $problem }.
refusal-wrong-channel = Na tym serwerze gry zaczyna się na { $channels }. Spróbuj tam.
refusal-not-started = Gra jeszcze się nie zaczęła. Gospodarz musi nacisnąć **{ button-start }**.
refusal-already-started = Gra już się zaczęła. Pokaże ją `/table`.
refusal-put-away = Ta gra jest odłożona. Jej gracze mogą ją wznowić przez `/resume`.
refusal-not-put-away = Ta gra już trwa. Pokaże ją `/table`.
refusal-nothing-to-resume = Nie masz tu odłożonej gry. Zacznij nową przez `/play`.
refusal-resume-in-server = Nie mogę użyć dawnego kanału tej gry. Wpisz `/resume` na innym kanale tamtego serwera.
refusal-over = Ten stół jest zamknięty. Otwórz nowy przez `/play`.
refusal-not-over = Ta gra jeszcze trwa. To zadziała, gdy się skończy.
refusal-host-only = Może to zrobić tylko gospodarz, <@{ $host }>.
refusal-host-or-moderator = Stół może zamknąć tylko gospodarz, <@{ $host }>, lub moderator. Możesz wyjść przez `/leave`.
refusal-not-seated = Nie masz miejsca przy tym stole. Jeśli jest wolne, naciśnij **{ button-join }**.
refusal-did-not-play = To tylko dla uczestników tej gry. Własną zaczniesz przez `/play`.
refusal-already-seated = Masz już miejsce przy tym stole.
refusal-full = Wszystkie miejsca są zajęte. Inny stół otworzysz przez `/play`.
refusal-invite-only = Ten stół jest na zaproszenie. Zaprosić cię może <@{ $host }>.
refusal-seat-taken = To miejsce jest już zajęte. Wybierz inne.
refusal-seats-in-use = Zajęte miejsca: { $taken }. Najpierw zwolnij któreś w zakładce **{ setup-tab-seats }**.
refusal-too-few-people = Ta gra wymaga więcej graczy. Naciśnij **{ button-start }**, a miejsca zajmie SI.
refusal-saw-another-hand = Znasz już cudze karty z tego rozdania. Spróbuj w następnym.
refusal-not-away = Ta osoba jest już z powrotem.
refusal-arranged = Ten stół należy do wieczoru karcianego, który sam go obsadza i zamyka. Własny otworzysz przez `/play`.
refusal-invite-self = Masz już miejsce. Zaproś kogoś innego.
refusal-invite-bot = Boty nie grają. Naciśnij **{ button-start }**, a wolne miejsca zajmie SI.
refusal-invite-seated = <@{ $guest }> ma już miejsce.
refusal-invite-twice = <@{ $guest }> ma już zaproszenie i zarezerwowane miejsce.
refusal-invite-cannot-see = <@{ $guest }> nie widzi tego kanału. Zagrajcie tam, gdzie ma dostęp.
refusal-not-your-invitation = To zaproszenie dla <@{ $guest }>. Spróbuj nacisnąć **{ button-join }** przy stole.
refusal-invitation-closed = To zaproszenie jest już nieważne. Jeśli jest miejsce, naciśnij **{ button-join }**.
refusal-outdated = Ten przycisk był nieaktualny. Stan gry pokażą `/hand` i `/table`.
refusal-not-your-turn = To jeszcze nie twój ruch.
refusal-illegal-move = Teraz nie możesz tak zagrać. Wybierz jeden z przycisków.
refusal-no-hints = Tu nie ma podpowiedzi: w grze ze znajomymi chodzi właśnie o pamięć.
refusal-too-fast = Sporo tych kliknięć. Daj mi kilka sekund i spróbuj znowu.
refusal-blank-name = Nic w tym imieniu nie widzę. Dodaj litery albo emoji.
refusal-long-name =
    To imię jest za długie. Limit to { $limit ->
        [one] { $limit } znak
        [few] { $limit } znaki
       *[many] { $limit } znaków
    }.
refusal-misleading-name = Przy stole to imię myliłoby się z „Ty” albo z SI. Wybierz inne.
refusal-managers-only = Zasady serwera zmieniają osoby z uprawnieniem „Zarządzanie serwerem”.
refusal-moderators-only = To tylko dla moderatorów i organizatorów serwera.
refusal-barred = Moderatorzy zablokowali ci Card Night na tym serwerze. `/forget-me` nadal działa.
refusal-cannot-bar = Moderatorów i botów nie można zablokować. Ze stołu usuniesz kogoś przez `/remove`.
refusal-bad-role = Wtedy każdy byłby organizatorem. Wybierz inną rolę.
refusal-shut-out = Nie widzisz już kanału tego stołu, więc nie możesz tam grać.
refusal-silenced = Serwer nie pozwala ci teraz pisać ani używać aplikacji na tamtym kanale, więc nie możesz tam grać.
refusal-cannot-check = Discord mi teraz nie odpowiada. Spróbuj za chwilę.
refusal-removed = Usunięto cię z tego stołu. Ponownie zaprosić cię może tylko gospodarz, <@{ $host }>.
refusal-not-at-table = <@{ $guest }> nie siedzi przy tym stole.
refusal-invite-unwanted = Nie mogę teraz zaprosić <@{ $guest }>. Przy otwartym stole ta osoba może nacisnąć **{ button-join }**.
refusal-too-many-invitations = Wiele twoich zaproszeń jest bez odpowiedzi, więc spróbuj później. Znajomi nadal mogą nacisnąć **{ button-join }**.
refusal-too-often = Robisz to za często. Spróbuj ponownie <t:{ $at }:R>.
refusal-threads-not-yours = Serwer nie pozwala ci tu tworzyć wątków ani w nich pisać. Użyj `/play` na innym kanale.
permission-view_channel = Wyświetlanie kanału
permission-send_messages = Wysyłanie wiadomości
permission-send_messages_in_threads = Wysyłanie wiadomości w wątkach
permission-create_public_threads = Tworzenie wątków publicznych
