button-call = Zwołaj graczy
button-ping-me = Oznaczaj mnie
button-stop-pinging = Nie oznaczaj mnie
call = <@&{ $role }> Szukamy graczy do gry **{ $game }** na { $channel } (gospodarz: { $host }): { $seats }.
call-made-in = Zwołuję graczy na <#{ $channel }>.
call-about-role = Oznaczam rolę <@&{ $role }>, gdy poczekalnia zwołuje graczy.
call-role-taken = Masz rolę <@&{ $role }>, więc oznaczę cię, gdy ktoś zwoła graczy.
call-role-dropped = Nie masz roli <@&{ $role }>, więc nie oznaczę cię, gdy ktoś zwoła graczy.
refusal-no-call-role = Ten serwer nie ma roli do zwoływania graczy. Osoba nim zarządzająca może ją wybrać w `/settings`.
refusal-nobody-to-call = W tej poczekalni nie ma miejsca otwartego dla wszystkich, więc nie ma kogo zwoływać.
refusal-call-in-private = To wciągnęłoby całą rolę do tego prywatnego wątku. Użyj raczej `/invite`.
refusal-call-cannot-ping = Discord nie pozwala mi oznaczyć roli <@&{ $role }>. W Ustawieniach serwera › Role można zezwolić wszystkim na wzmianki o tej roli albo mnie na wzmianki o wszystkich rolach.
refusal-call-refused = Discord nie pozwolił mi zwołać graczy na <#{ $channel }>, więc ta próba się nie liczy. Osoba zarządzająca serwerem może sprawdzić moje uprawnienia na tym kanale i AutoMod.
refusal-called-here = Na tym kanale dopiero co zwoływano graczy. Możesz to powtórzyć <t:{ $at }:R>.
refusal-called-by-you = Twoje ostatnie wezwanie było niedawno. Możesz je powtórzyć <t:{ $at }:R>.
refusal-call-role-not-ours = Nie mogę tu nadawać ani zdejmować roli <@&{ $role }>. Zajrzyj do sekcji Kanały i role na górze listy kanałów albo poproś moderatora.

call-settings-off = Wybierz rolę, a poczekalnia z wolnymi miejscami będzie mogła ją oznaczyć. Każdy sam decyduje, czy ją ma, więc najlepsza jest nowa rola bez uprawnień.
call-settings-on = Każdy, kto siedzi w poczekalni z wolnymi miejscami, może oznaczyć rolę <@&{ $role }>.
call-settings-pick = Rola do oznaczania
call-settings-turn-off = Wyłącz
call-settings-limits = Jedno wezwanie co { $minutes } min na kanał i na osobę, a na osobę najwyżej { $most } dziennie.
call-giving =
    .works = Rolę bierze się przyciskiem **{ button-ping-me }**, przy wezwaniu albo w `/tables`. Tam też można ją zdjąć.
    .does-more = Nie nadaję tej roli, bo zmienia to, co można widzieć lub robić. Aby działał przycisk **{ button-ping-me }**, wybierz rolę bez uprawnień na żadnym kanale.
    .bot-cannot = Aby przycisk **{ button-ping-me }** ją nadawał, w Ustawieniach serwera › Role daj mojej roli Zarządzanie rolami i przeciągnij ją wyżej niż tę. Możesz też dodać ją do wdrażania w Discordzie.
    .manager-could-not = Przycisk **{ button-ping-me }** nadaje ją tylko wtedy, gdy osoba, która ją wybiera, może nadać ją ręcznie. Niech wybierze ją ktoś z Zarządzaniem rolami i wyższą rolą.
refusal-call-role-automatic = Tej roli nie można samemu wziąć ani zdjąć, więc jej nie oznaczę. Utwórz do tego nową rolę i ją wybierz.
refusal-call-role-powerful = Ta rola ma tu uprawnienia albo inne zastosowanie, a każdy mógłby ją wziąć. Utwórz nową rolę bez uprawnień i ją wybierz.

alert-button = Powiadom mnie
alert-stop = Nie powiadamiaj
alert-promised = Dam ci znać, gdy na { $channel } otworzy się poczekalnia dowolnej gry, dopóki tego nie wyłączysz.
alert-promised-games = Dam ci znać, gdy na { $channel } otworzy się poczekalnia gry { $games }, dopóki tego nie wyłączysz.
alert-games-gone = Wybrane gry są teraz niedostępne na tym serwerze. Wybierz poniżej inne.
alert-pick-games = Tylko te gry
alert-any-game = Dowolna gra
alert-pick-cap = Jak często
alert-cap = Najwyżej { $count } dziennie
alert-about-quiet = W godzinach ciszy nie powiadamiam o poczekalniach.
alert = { $people }, na { $channel } jest otwarta poczekalnia gry **{ $game }**. Daję znać zgodnie z prośbą.
alert-change = Zmień
alert-stopped = Nie będę cię powiadamiać.
alert-stopped-here = Nie będę cię powiadamiać o tym kanale.
alert-stop-all = Wyłącz wszystkie
games-alerts = Dam ci znać o poczekalniach na { $channels }.
refusal-no-alert = Nie masz powiadomień z tego kanału. Wpisz tam `/tables` i naciśnij **{ alert-button }**.
refusal-too-many-alerts =
    Czekasz już na { $limit ->
        [one] { $limit } kanale
        [few] { $limit } kanałach
       *[many] { $limit } kanałach
    }. Zrezygnujesz w `/games`.
refusal-alerts-full =
    Na tym kanale { $limit ->
        [one] czeka już { $limit } osoba
        [few] czekają już { $limit } osoby
       *[many] czeka już { $limit } osób
    }. Otwórz im poczekalnię przez `/play`.

under-way-heading = Trwające gry
under-way-seats = miejsca SI: { $count }
under-way-on-request = za zgodą
under-way-how = Przejdź tam i naciśnij **{ button-join }**, aby przejąć miejsce SI.

member-menu =
    .invite = Zaproś do stołu
    .stats = Statystyki karciane

help-finding-players = Brakuje graczy? **{ alert-button }** w `/tables` daje znać o nowych poczekalniach. Jeśli serwer to włączył, poczekalnia ma przycisk **{ button-call }**. W menu Aplikacje przy członku serwera są **{ member-menu.invite }** i **{ member-menu.stats }**.
