people-organisers = Rola <@&{ $role }> ma przy stołach uprawnienia moderatora.
people-no-organisers = Rola organizatora daje przy stołach uprawnienia moderatora. Ten serwer jej nie ma.
people-pick-role = Rola organizatora
people-about-nicknames = Gdy dozwolone są tylko pseudonimy z serwera, imiona z `/profile` nie są tu używane.
people-nicknames =
    Tylko pseudonimy: { $is_on ->
        [yes] wł.
       *[no] wył.
    }
people-commands =
    `/remove` usuwa kogoś ze stołu na tym kanale
    `/bar` blokuje komuś bota na tym serwerze, aż do `/unbar`
    `/reset-leaderboard` zeruje tabelę
    Możesz też uruchomić, ustawić lub zamknąć przez `/end` każdy stół.
people-barred = **Z blokadą ({ $count }):** { $names }
command-moderate = Dla moderatorów: zobacz blokady i zezwól tylko na pseudonimy z serwera
command-remove = Dla moderatorów: usuń kogoś ze stołu na tym kanale
command-bar = Dla moderatorów: zablokuj komuś Card Night na tym serwerze
command-unbar = Dla moderatorów: zdejmij komuś blokadę
command-reset-leaderboard = Dla moderatorów: wyzeruj tabelę
    .game = Która gra; domyślnie wszystkie
moderation-whom = Która osoba
moderation-removed = <@{ $user }> odchodzi od stołu i wróci tylko na zaproszenie gospodarza.
moderation-barred = <@{ $user }> ma tu blokadę i opuszcza stoły na serwerze. Cofniesz to przez `/unbar`.
moderation-unbarred = <@{ $user }> znów może tu grać.
moderation-not-barred = <@{ $user }> nie ma blokady. Listę pokaże `/moderate`.
stats-not-a-member = Tej osoby nie ma na tym serwerze, więc jej statystyki nie są tu pokazywane.
reset-one = Wyzerować tabelę gry { $game }?
reset-all = Wyzerować wszystkie tabele na serwerze?
reset-about = Miejsca i rankingi zaczną się od nowa. Każdy zachowa swoje gry, wygrane i serie. **Nie da się tego cofnąć.**
reset-confirm = Wyzeruj tabelę
reset-cancel = Anuluj
reset-done = Gotowe. Następna gra otworzy nową tabelę.
reset-kept = Niczego nie wyzerowano.
