option-players = Jogadores
    .help = Quantos lugares; a IA ocupa os vagos
option-skill = Nível da IA
    .help = Se a IA joga bem ou nem tanto
    .easy = fácil
    .medium = médio
    .hard = difícil
option-turn_time = Tempo por jogada
    .help = Segundos até a IA jogar por você
option-invite_only = Só com convite
    .help = Só entra quem tem convite
option-music = Música
    .help = Toca música no canal de voz
option-sound = Som
    .help = Toca efeitos sonoros no canal de voz

setting = { $label }: { $value }
value-on = sim
value-off = não
value-not-set = sem definir
explained = **{ $label }**: { $help }
described-with-default = { $help } (padrão: { $usual })
type-a-number = { $label }: outro valor…
allowed-number = um número inteiro de { $low } a { $high }
allowed-switch = True (sim) ou False (não)

duration-days = { $count ->
     [1] { $count } dia
    *[other] { $count } dias
    }
duration-hours = { $count ->
     [1] { $count } hora
    *[other] { $count } horas
    }
duration-minutes = { $count ->
     [1] { $count } minuto
    *[other] { $count } minutos
    }
duration-seconds = { $count ->
     [1] { $count } segundo
    *[other] { $count } segundos
    }
