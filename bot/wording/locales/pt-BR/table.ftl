table-hand-number = Mão { $number }
table-turn = { $who ->
     [you] Sua vez.
    *[other] Vez de { $who }.
    }
table-where-cards-are = Toque em **{ button-my-hand }** para ver suas cartas e jogar.
table-covered = **Uma IA está jogando por você.** Toque em **{ button-come-back }** para assumir.
table-no-pictures = Jogando em texto, porque não tenho a permissão Anexar arquivos aqui.
table-sealed = Lacre do baralho: { $fingerprint }
table-hint = **Dica:** { $advice }
table-not-seated = Você não está mais nesta mesa.

news-declined = { $name } não pode vir.
news-invitation-expired = O convite para { $name } expirou.
news-left = { $name } saiu.
news-took-seat = { $name } assumiu um lugar.
news-replaced = Uma IA ficou de vez com o lugar de { $name }.
news-removed = A moderação removeu { $name } desta mesa.
news-gave-way = Ninguém estava jogando, então esta mesa deu lugar a outra.
news-resumed = { $name } retomou a partida.
news-ended = { $name } fechou esta mesa.
news-abandoned = Todo mundo saiu, então a mesa fechou.
news-expired = Ninguém voltou, então a mesa fechou.
news-idle = Ninguém está jogando, então a partida foi pausada.
news-channel-gone = O canal da mesa não existe mais, então recolhi as cartas.
news-thread-locked = O tópico da mesa está trancado, então recolhi as cartas.
news-no-access = Perdi a permissão Ver canal ou Enviar mensagens lá, então recolhi as cartas.
news-time-up = O tempo acabou, então vale o placar como está.
news-called-off = Esta partida foi cancelada.
news-bot-removed = Me tiraram do servidor, então recolhi as cartas.

reminder-notice = { $player }, é sua vez em { $game }.
reminder-ai-steps-in = { $player }, ainda é sua vez em { $game }. Uma IA assume { $when }.
reminder-put-away = { $player }, ainda é sua vez em { $game }. A partida será pausada { $when }.
reminder-where = A mesa está em { $channel }.
reminder-covered = { $player }, uma IA está jogando por você em { $game }.

question-which-seat = Você quer assumir o lugar de quem?
question-which-absentee = A IA deve ficar de vez com o lugar de quem?
question-which-game = Qual partida você quer retomar aqui?
    .answer = { $game }, mão { $number }

ending-next-deal = A próxima mão já vem.
ending-winner = { Who } venceu!
ending-team-wins = { $names } venceram!
ending-shared-win = { $names } dividem a vitória!
ending-draw = Deu empate!
ending-score = { $names }: { $score }
ending-remark = { $name }: “{ $remark }”
ending-how-to-resume = Quem estava jogando tem { $days } dias para continuar, com **{ button-resume }** ou `/resume`.

series = { $count ->
     [1] **Série, após { $count } partida:** { $scores }
    *[other] **Série, após { $count } partidas:** { $scores }
    }
series-score = { Who } { $wins }
series-which-game = O que vamos jogar agora? Eu convido o pessoal, e a série continua.
series-pick-game = Escolha um jogo
series-no-other-game = Nenhum outro jogo tem lugar para todo mundo. **{ button-rematch }** repete este.
