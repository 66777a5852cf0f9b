slow-button = Partida lenta
slow-lobby = Partida lenta: jogue quando tiver um tempinho. Eu aviso quando for sua vez.
slow-notice = { $player }, é sua vez em { $game }. Jogue até { $date } ({ $when }).
slow-deadline = O prazo desta jogada acaba { $when }.
slow-moved = Partida lenta ganha um tópico próprio. Sua mesa agora está em <#{ $channel }>.

quiet-hours = **Horário de descanso:** das { $start } às { $end }
quiet-zone = **Fuso horário:** { $zone }
quiet-about = Nas partidas lentas, os avisos esperam e seu relógio fica parado nesse horário.
quiet-needs-zone = Ainda não está valendo. Toque em **{ quiet-form-time_zone }** para dizer onde você está.
quiet-clear = Desativar descanso
quiet-form-quiet_hours = Horário de descanso
    .hint = 22-8, ou das 23h às 7h
quiet-form-time_zone = Fuso horário
    .hint = Uma cidade grande por perto, como São Paulo
refusal-quiet-unreadable = Digite quando seu descanso começa e termina, como `22-8` ou `das 22h às 7h30`, ou digite `não`.
refusal-quiet-too-long = O descanso pode durar até { $limit } horas por dia. Tente `22-8` ou `das 23h às 7h`.

command-games = Veja suas salas, noites e partidas, primeiro aquelas em que é sua vez
games-heading = Suas partidas
games-none = Você não tem sala nem partida aqui. Abra uma com `/play`.
games-state =
    .yours = **Sua vez**
    .invited = **Você tem um convite**
    .covered = Uma IA está jogando por você
    .lobby = Na sala
    .theirs = Vez de outra pessoa
    .put-away = Pausada
games-ends = o tempo acaba { $when }
games-back = Voltar
games-more = Mais

rating-changes = Elo: { $changes }
rating-change = { $name } { $rating } ({ $change })
share-button = Compartilhar
share-by = Compartilhado por <@{ $user }>
share-done = Compartilhado no canal.
share-failed = Não consegui postar isso aqui. Tente de novo daqui a pouco.
