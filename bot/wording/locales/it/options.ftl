option-players = Giocatori
    .help = Quanti posti; quelli vuoti vanno all'IA
option-skill = Livello IA
    .help = Quanto gioca bene l'IA
    .easy = facile
    .medium = medio
    .hard = difficile
option-turn_time = Tempo per turno
    .help = Secondi prima che subentri l'IA
option-invite_only = Solo su invito
    .help = Entra solo chi ha un invito
option-music = Musica
    .help = Musica nel canale vocale dell'host
option-sound = Suoni
    .help = Effetti nel canale vocale dell'host

setting = { $label }: { $value }
value-on = sì
value-off = no
value-not-set = nessuno
explained = **{ $label }**: { $help }
described-with-default = { $help } (di solito { $usual })
type-a-number = { $label }: altro…
allowed-number = un numero intero da { $low } a { $high }
allowed-switch = True o False

duration-days = { $count ->
     [one] { $count } giorno
    *[other] { $count } giorni
    }
duration-hours = { $count ->
     [one] { $count } ora
    *[other] { $count } ore
    }
duration-minutes = { $count ->
     [one] { $count } minuto
    *[other] { $count } minuti
    }
duration-seconds = { $count ->
     [one] { $count } secondo
    *[other] { $count } secondi
    }
