reply-not-saved = Nie udało się zapisać, więc nic się nie zmieniło. Spróbuj za chwilę.
reply-went-wrong = Coś u mnie poszło nie tak. Twoja gra jest bezpieczna, spróbuj jeszcze raz.
reply-opened-in = Twój stół czeka na <#{ $channel }>.
reply-no-thread = Nie udało się utworzyć wątku, więc twój stół jest na tym kanale.
reply-thread-name = { $game } · { $host }
reply-thread-plain-name = Stół do kart
reply-invited = <@{ $user }> ma zaproszenie i zarezerwowane miejsce.
reply-started = Gramy!
reply-seat-taken = Miejsce jest twoje.
reply-seat-given = SI zajmuje to miejsce na stałe.
reply-left-table = Odchodzisz od stołu.
reply-left-game = Opuszczasz grę. Twoje miejsce zajmuje SI.
reply-ended = Stół jest zamknięty.
reply-resumed = Gramy dalej.
reply-table-moved = Stół jest na dole czatu.
reply-hand-is-above = Twoje karty są wyżej w tej rozmowie. Otworzy je też przycisk **{ button-my-hand }** przy stole.
reply-dms-closed = Nie mogę pisać do ciebie na PW, więc karty są tutaj. Otworzysz je znów przyciskiem **{ button-my-hand }**.
reply-dms-closed-aloud = <@{ $user }>, nie mogę pisać do ciebie na PW. Naciśnij **{ button-my-hand }** na <#{ $channel }>, by zobaczyć karty w grze { $game }.
reply-no-files = Aby to tu wysłać, potrzebuję uprawnienia „Załączanie plików”. Może mi je nadać moderator.
reply-silence =
    Gramy po cichu: { $why ->
        [not_installed] bota zainstalowano bez obsługi głosu.
        [host_not_in_voice] gospodarza nie ma na kanale głosowym.
        [no_permission] potrzebuję uprawnień „Łączenie” i „Mówienie” na kanale głosowym gospodarza.
        [busy] jedyne połączenie głosowe na serwerze zajmuje inny stół.
       *[failed] nie udało się połączyć z kanałem głosowym.
    }
reply-erased = Gotowe: wszystko o tobie zostało usunięte. Jeśli znów zagrasz, zaczniesz od zera.
reply-kept = Niczego nie usunięto.
reply-former-player = Dawny gracz
