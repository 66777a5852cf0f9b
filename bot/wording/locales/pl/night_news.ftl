night-button-start-now = Zacznij teraz
night-button-standings = Klasyfikacja

night-time-shared = Każdy ma równą część tego czasu, a potem { $seconds } s na ruch.
night-unrated = Ta gra jest za krótka, by liczyć się do rankingu. Punkty wieczoru nadal się liczą.
news-played-out = Czas minął, więc SI dokończyła grę za wszystkich.
night-table-points = **Punkty wieczoru:** { $points }
night-sitting-out = Pauza do naciśnięcia **{ button-join }** przy klasyfikacji: { $names }
night-judges = Bez szans na wygraną z powodu sędziowania tego wieczoru: { $names }
night-win-withheld = Komuś uniemożliwiono grę albo ktoś opuścił serwer. Moderator wygrywa tylko wtedy, gdy ma więcej punktów, niż ta osoba mogła zdobyć.
night-walkover = { $name } zostaje i dostaje punkty za nierozegrane rundy.

night-nobody-wins = Tego wieczoru nikt nie wygrywa.
night-not-started = Nikt nie nacisnął **{ button-start }**, więc ten wieczór jest zamknięty.
night-no-channel = Ten wieczór jest odwołany, bo usunięto jego kanał.
night-too-few-able = Ten wieczór się nie zaczął: zbyt wiele osób grało na innym albo nie mogło pisać tu w wątkach.
night-moved = Wieczór karciany ma nowy termin: { $time }.

night-start-question = Termin tego wieczoru to { $time }, więc zapisanych osób może tu nie być. Zacząć teraz?
night-left-for-good = Wychodzisz, ale zachowujesz punkty.
night-left-table = Opuszczasz tę grę i w tej rundzie nie zdobywasz punktów. W następnej dostaniesz miejsce, chyba że naciśniesz **{ button-leave }** przy klasyfikacji.
night-left-last-table = Opuszczasz tę grę i w tej rundzie nie zdobywasz punktów. To ostatnia runda, a wcześniejsze punkty zachowujesz.

nights-heading = Wieczory karciane
night-under-way = Trwa

refusal-night-own-game = Nikt nie sędziuje własnej gry. Może to zrobić tylko moderator, który nie gra tego wieczoru.
refusal-night-break-needed = Ktoś, kto pauzuje, może jeszcze nacisnąć **{ button-join }**, więc osoba grająca nie może pominąć tej przerwy.
refusal-night-elsewhere = Grasz na innym wieczorze. Najpierw naciśnij tam **{ button-leave }** albo poczekaj na jego koniec: { $url }
refusal-night-cannot-write = Stoły są w wątkach, a nie masz tu uprawnienia „{ permission-send_messages_in_threads }”. Moderator może ci je nadać.
refusal-night-too-few-able = Potrzeba dwóch osób, które mogą teraz grać. Część zapisanych gra na innym wieczorze albo nie może pisać tu w wątkach.

refusal-removed-from-game = Usunięto cię z tej gry i nie możesz do niej wrócić. Własny stół otworzysz przez `/play`.
refusal-started-by-invitation = Ta gra była na zaproszenie i już trwa. Własny stół otworzysz przez `/play`.
moderation-removed-from-game = <@{ $user }> odchodzi z tej gry na dobre, a do rewanżu potrzebuje zaproszenia gospodarza.
