option-players = Gracze
    .help = Ile miejsc; wolne zajmie SI
option-skill = Poziom SI
    .help = Jak dobrze gra SI
    .easy = łatwy
    .medium = średni
    .hard = trudny
option-turn_time = Czas na ruch
    .help = Po ilu sekundach gracza zastąpi SI
option-invite_only = Na zaproszenie
    .help = Dołączą tylko zaproszeni
option-music = Muzyka
    .help = Muzyka na kanale głosowym gospodarza
option-sound = Dźwięk
    .help = Dźwięki gry na kanale głosowym gospodarza
setting = { $label }: { $value }
value-on = wł.
value-off = wył.
value-not-set = brak
explained = **{ $label }**: { $help }
described-with-default = { $help } (zwykle { $usual })
type-a-number = { $label }: wpisz…
allowed-number = liczba całkowita od { $low } do { $high }
allowed-switch = True lub False
duration-days =
    { $count ->
        [one] { $count } dzień
        [few] { $count } dni
       *[many] { $count } dni
    }
duration-hours =
    { $count ->
        [one] { $count } godzina
        [few] { $count } godziny
       *[many] { $count } godzin
    }
duration-minutes =
    { $count ->
        [one] { $count } minuta
        [few] { $count } minuty
       *[many] { $count } minut
    }
duration-seconds =
    { $count ->
        [one] { $count } sekunda
        [few] { $count } sekundy
       *[many] { $count } sekund
    }
