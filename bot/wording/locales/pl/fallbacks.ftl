fallback-pictures =
    { $why ->
        [permission] Pokazuję tekst, bo nie mam tu uprawnienia „Załączanie plików”.
        [filter] Filtr Discorda odrzucił mój obrazek, więc na razie pokazuję tekst. Moderator może sprawdzić konfigurację bezpieczeństwa serwera.
        [own_filter] Filtr Discorda odrzucił mój obrazek, więc na razie pokazuję tekst. Sprawdź „Treści i społeczność” w ustawieniach Discorda.
        [limited] Discord ograniczył przesyłanie plików na tym serwerze, więc na razie pokazuję tekst. Właściciel serwera może zapytać Discorda o powód.
       *[other] Discord odrzucił mój obrazek, więc na razie pokazuję tekst.
    }
fallback-file = Discord odrzucił plik. Spróbuj później albo na innym kanale.
fallback-names = Discord odrzucił czyjeś imię, więc na razie gramy bez imion. Swoje zmienisz w `/profile`, a moderator może sprawdzić AutoMod.
fallback-name = Gracz { $number }
fallback-text = Discord odrzucił treść tej wiadomości. Moderator może sprawdzić AutoMod.
fallback-form = Jeśli formularz się nie otworzył, naciśnij przycisk jeszcze raz.
fallback-no-answer = Discord nie odpowiedział, więc nie udało się dokończyć. Spróbuj za chwilę.
fallback-not-allowed = Discord mi tu na to nie pozwala. Moderator może sprawdzić moje uprawnienia.
fallback-replaced = Ta wiadomość jest nieaktualna. Poszukaj nowszej.
