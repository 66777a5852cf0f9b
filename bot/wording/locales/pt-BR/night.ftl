command-night = Organize uma noite de cartas: rodadas de partidas curtas para 2 a 100 pessoas, com pódio
    .game = Um jogo para todas as rodadas; por padrão, cada rodada tem um
    .rounds = Quantas rodadas; por padrão, 3
    .starts = Quando, como 20:00, sexta 20:00 ou em 2 horas; por padrão, ao tocar em Começar
    .weekly = Repetir toda semana nesse horário

night-title = Noite de cartas
night-thread-name = Noite de cartas · Mesa { $number }
night-event = Para jogar, toque em { button-join } na inscrição em <#{ $channel }>.

night-button-place = Minha posição
night-button-reminder = Lembrete sim/não
night-button-skip = Pular o intervalo
night-button-remove = Remover alguém
night-button-call-off = Cancelar a noite
night-button-this-week = Só esta semana
night-button-every-week = Todas as semanas
night-button-again = Outra noite
night-button-open = Ir para a noite

night-many-games = Um jogo diferente a cada rodada
night-rounds = { $count ->
     [1] { $count } rodada
    *[other] { $count } rodadas
    }
night-weekly = Toda semana
night-starts-at = Início: { $time }, { $soon }. Toque em **{ button-join }** para jogar.
night-starts-by-hand = Toque em **{ button-join }** para jogar. <@{ $organiser }> toca em **{ button-start }** quando todo mundo chegar.
night-anyone-starts = Se quem organiza não aparecer, qualquer participante poderá começar { $soon }.
night-organiser = Organização: <@{ $organiser }>
night-signed-up = { $count ->
     [1] { $count } participante
    *[other] { $count } participantes
    }
night-more = mais { $count }
night-reminder = A noite de cartas começa { $soon }.

night-round = Rodada { $number } de { $of }: { $game }
night-setting-up = Arrumando as mesas…
night-your-table = { $people }, a partida é nesta mesa.
night-time-limit = O tempo acaba { $soon }.
night-break = **Um intervalo rápido.** A rodada { $number } de { $of } começa { $soon }.
night-points = O primeiro lugar de cada mesa vale { $first } pontos, e o último, { $last }. No empate, ganha quem enfrentou rivais mais fortes.
night-rank = { $points ->
     [0] { $name } não tem pontos.
     [1] { $place }º lugar: { $name }, { $points } ponto.
    *[other] { $place }º lugar: { $name }, { $points } pontos.
    }
night-your-place = { $points ->
     [0] Você não tem pontos.
     [1] Você está em { $place }º lugar de { $of }, com { $points } ponto.
    *[other] Você está em { $place }º lugar de { $of }, com { $points } pontos.
    }
night-no-place = Você não está na classificação desta noite.

night-won = { $count ->
     [1] { $names } venceu a noite!
    *[other] { $names } dividem a vitória da noite!
    }
night-no-winner = Ninguém jogou, então ninguém venceu esta noite.
night-called-off = Esta noite de cartas foi cancelada.
night-too-few = Esta noite de cartas não começou: precisa de duas pessoas.
night-missed = Desculpe, eu estava offline na hora de começar esta noite de cartas.
night-no-threads = Não consegui criar tópicos para as mesas, então esta noite de cartas parou.
night-next-week = A próxima: { $time }.
night-weekly-stopped = Faz semanas que ninguém vem, então ela não vai se repetir.

night-opened = As inscrições estão abertas, e você já está na lista.
night-opened-for = As inscrições para { $time } estão abertas, e você já está na lista.
night-weekly-in-utc = Ela se repete pelo horário UTC, porque este servidor não tem fuso horário em `/settings`.
night-joined-other = Já tem uma noite de cartas aberta aqui, e você está nela: { $url }
night-joined-late = Você entra na próxima rodada.
night-will-remind = { $is_on ->
     [yes] Você está dentro, e eu aviso uma vez antes de começar. **{ night-button-reminder }** desativa o aviso.
    *[no] Você continua dentro, mas sem lembrete.
    }
night-left = Você saiu, e seus pontos ficam guardados. Para voltar, toque em **{ button-join }**.
night-remove-whom = Quem devo remover? A pessoa sai da classificação e não pode voltar a esta noite.
night-removed = <@{ $user }> está fora desta noite de cartas.
night-call-off-question = Cancelar esta noite de cartas? As partidas param, e ninguém vence.

settings-section-nights = Noites
night-settings-zone = Os horários de `/night` são lidos no fuso **{ $zone }**.
night-settings-no-zone = Este servidor ainda não tem fuso horário. `/night` precisa de um para horários como `20:00`.
night-settings-type-zone = Fuso horário
night-zone-hint = Como São Paulo, Manaus ou UTC-3
night-settings-who = { $is_on ->
     [yes] Só a moderação e o cargo de organização, em **{ settings-section-people }**, podem organizar uma noite.
    *[no] Qualquer pessoa pode organizar uma noite.
    }
night-settings-holders = Só a organização: { $is_on ->
     [yes] sim
    *[no] não
    }
stats-nights-won = 🏆 Noites vencidas: { $count }

refusal-night-over = Essa noite já acabou. Organize outra com `/night`.
refusal-night-here = Este canal já tem uma noite de cartas nesse horário: { $url }
refusal-night-needs-threads = Cada mesa ganha um tópico, e aqui não consigo criar tópicos. Tente `/night` em um canal de texto.
refusal-night-rounds = Uma noite tem de 1 a { $limit } rodadas.
refusal-nights-by-organisers = Neste servidor, só a organização e a moderação marcam noites. `/play` abre uma mesa.
refusal-too-many-nights = Este servidor já tem { $limit } noites marcadas. Uma precisa acabar ou ser cancelada antes.
refusal-too-many-own-nights = Você já tem { $limit } noites marcadas. Cancele uma antes.
refusal-night-organiser-only = Só <@{ $organiser }>, que organiza, ou a moderação pode fazer isso.
refusal-night-too-few = Uma noite precisa de duas pessoas. Espere alguém tocar em **{ button-join }**.
refusal-night-full = Esta noite lotou, com { $limit } pessoas. Abra sua própria mesa com `/play`.
refusal-night-last-round = A última rodada já começou. **{ night-button-again }** aparece no final.
refusal-night-already-in = Você já está nesta noite de cartas.
refusal-night-not-in = Você não está nesta noite de cartas. Toque em **{ button-join }** para participar.
refusal-night-removed = Removeram você desta noite de cartas, então não dá para voltar.
refusal-night-not-them = <@{ $user }> não está nesta noite de cartas. Escolha alguém que esteja.
refusal-night-remove-self = Para ir embora, toque em **{ button-leave }**.
refusal-weekly-needs-time = Uma noite semanal precisa de horário. Inclua `starts`, como `sexta 20:00`.
refusal-time-unreadable = Não entendi esse horário. Tente `20:00`, `sexta 20:00` ou `em 2 horas`.
refusal-time-which-hour = Não sei se é de manhã ou de noite. Use 24 horas, como em `08:00` ou `20:00`.
refusal-time-which-date = Não sei se vem primeiro o dia ou o mês. Escreva o nome do mês, como em `1 fev 20:00`.
refusal-time-no-hour = Faltou o horário desse dia. Inclua um, como em `sexta 20:00`.
refusal-time-no-zone = Esse horário é ambíguo, porque o servidor não tem fuso horário. Quem gerencia pode definir um em `/settings`, na aba **{ settings-section-nights }**. Até lá, tente `em 2 horas` ou `20:00 UTC`.
refusal-time-skipped = Esse horário não existe: é quando o relógio adianta para o horário de verão. Escolha outro.
refusal-time-twice = Esse horário acontece duas vezes: é quando o relógio atrasa no fim do horário de verão. Escolha outro.
refusal-time-past = Esse horário já passou. Escolha um mais tarde, ou tire `starts` para jogar agora.
refusal-time-too-far = Faltam mais de { $days } dias para isso. Escolha uma data mais próxima.
refusal-unknown-zone = Não conheço esse fuso horário. Tente uma cidade grande perto de você, ou um nome como `{ $example }`.
