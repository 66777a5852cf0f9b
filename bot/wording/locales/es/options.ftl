option-players = Jugadores
    .help = Cuántos asientos; la IA ocupa los libres
option-skill = Nivel de la IA
    .help = Lo bien que juega la IA
    .easy = fácil
    .medium = medio
    .hard = difícil
option-turn_time = Tiempo por turno
    .help = Segundos hasta que te suple la IA
option-invite_only = Solo con invitación
    .help = Solo se entra con invitación
option-music = Música
    .help = Pone música en el canal de voz
option-sound = Sonido
    .help = Pone efectos de sonido en el canal de voz

setting = { $label }: { $value }
value-on = sí
value-off = no
value-not-set = sin definir
explained = **{ $label }**: { $help }
described-with-default = { $help } (normal: { $usual })
type-a-number = { $label }: otro valor…
allowed-number = un número entero de { $low } a { $high }
allowed-switch = True (sí) o False (no)

duration-days = { $count ->
     [one] { $count } día
    *[other] { $count } días
    }
duration-hours = { $count ->
     [one] { $count } hora
    *[other] { $count } horas
    }
duration-minutes = { $count ->
     [one] { $count } minuto
    *[other] { $count } minutos
    }
duration-seconds = { $count ->
     [one] { $count } segundo
    *[other] { $count } segundos
    }
