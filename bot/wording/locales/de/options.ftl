option-players = Plätze
    .help = Wie viele Plätze; freie besetzt die KI
option-skill = KI-Stärke
    .help = Wie gut die KI spielt
    .easy = leicht
    .medium = mittel
    .hard = stark
option-turn_time = Bedenkzeit
    .help = Sekunden, bis eine KI einspringt
option-invite_only = Nur auf Einladung
    .help = Nur Eingeladene spielen mit
option-music = Musik
    .help = Musik im Sprachkanal des Hosts
option-sound = Ton
    .help = Soundeffekte im Sprachkanal des Hosts

setting = { $label }: { $value }
value-on = an
value-off = aus
value-not-set = keine Angabe
explained = **{ $label }**: { $help }
described-with-default = { $help } (Standard: { $usual })
type-a-number = { $label } eingeben …
allowed-number = eine ganze Zahl von { $low } bis { $high }
allowed-switch = True oder False

duration-days = { $count ->
     [one] { $count } Tag
    *[other] { $count } Tage
    }
duration-hours = { $count ->
     [one] { $count } Stunde
    *[other] { $count } Stunden
    }
duration-minutes = { $count ->
     [one] { $count } Minute
    *[other] { $count } Minuten
    }
duration-seconds = { $count ->
     [one] { $count } Sekunde
    *[other] { $count } Sekunden
    }
