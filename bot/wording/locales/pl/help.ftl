help-tour =
    ### Card Night
    Wpisz `/play`, wybierz grę i naciśnij **{ button-start }**. Znajomi naciskają **{ button-join }**, a wolne miejsca zajmuje SI. Przycisk **{ button-rules }** przy każdym stole wyjaśni, jak grać.
    
    { "**" }Zbieramy ekipę**
    `/play` otwiera stół, tutaj lub na PW ze mną
    `/invite` rezerwuje komuś miejsce
    `/tables` pokazuje otwarte poczekalnie i wieczory karciane na serwerze
    `/night` urządza wieczór gier dla całego serwera
    `/daily` to jedna krótka gra dziennie, te same karty dla wszystkich
    
    { "**" }W trakcie gry**
    `/games` pokazuje twoje gry, najpierw te z twoim ruchem
    `/hand` pokazuje twoje karty, tylko tobie
    `/table` przenosi stół na dół kanału
    `/leave` oddaje twoje miejsce SI
    `/end` zamyka stół: przegrywasz, chyba że prowadzisz
    `/resume` wznawia odłożoną grę
    
    { "**" }Dla ciebie**
    `/profile` ustawia imię, awatar, rewersy i tryb tekstowy dla czytników ekranu
    `/stats` pokazuje twoje wyniki
    `/leaderboard` pokazuje najlepszych na serwerze
    `/forget-me` usuwa wszystko, co o tobie wiem
    
    { "**" }Dla administratorów**
    `/settings` ustala zasady serwera
    `/moderate` objaśnia `/remove`, `/bar`, `/unbar` i `/reset-leaderboard`
help-credits = Emoji: [Twemoji](<https://github.com/jdecked/twemoji>) autorstwa Twitter, Inc. i innych twórców, na licencji [CC-BY 4.0](<https://creativecommons.org/licenses/by/4.0/>), przeskalowane i umieszczone na kartach. Czcionki: Fredoka One, Nunito, Noto Sans i Noto Sans CJK, na licencji SIL Open Font License.
help-pick-game = Przeczytaj zasady gry
help-to-tour = Wróć do przewodnika
help-example-alt = Gra w toku.
help-options = **Opcje** dla `/play` i przycisku **{ button-setup }** w poczekalni
help-option = **{ $label }** ({ $allowed }): { $help }.
help-option-with-default = **{ $label }** ({ $allowed }; zwykle { $usual }): { $help }.
help-range = { $low } – { $high }
