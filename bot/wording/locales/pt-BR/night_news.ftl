night-button-start-now = Começar agora
night-button-standings = Classificação

night-time-shared = Cada pessoa tem uma parte igual desse tempo, e depois { $seconds } segundos por jogada.
night-unrated = Esta partida é curta demais para valer Elo. Ela ainda dá pontos para a noite.
news-played-out = O tempo acabou, então a IA terminou a partida por todo mundo.
night-table-points = **Pontos para a noite:** { $points }
night-sitting-out = De fora até tocar em **{ button-join }** na classificação: { $names }
night-judges = Sem chance de vencer esta noite, por ter arbitrado: { $names }
night-win-withheld = Alguém foi impedido de jogar ou saiu do servidor. Quem modera só vence com mais pontos do que essa pessoa poderia ter alcançado.
night-walkover = { $name } ficou, e recebe os pontos das rodadas que não foram jogadas.

night-nobody-wins = Ninguém vence esta noite de cartas.
night-not-started = Ninguém tocou em **{ button-start }**, então esta noite de cartas foi encerrada.
night-no-channel = Esta noite de cartas foi cancelada, porque o canal dela foi excluído.
night-too-few-able = Esta noite de cartas não começou: gente demais estava em outra, ou não podia escrever nos tópicos daqui.
night-moved = A noite de cartas mudou para { $time }.

night-start-question = Esta noite de cartas está marcada para { $time }, então pode faltar gente. Começar agora?
night-left-for-good = Você saiu, e seus pontos ficam guardados.
night-left-table = Você saiu desta partida e não pontua nesta rodada. Terá lugar na próxima, a menos que toque em **{ button-leave }** na classificação.
night-left-last-table = Você saiu desta partida e não pontua nesta rodada. É a última, e seus pontos anteriores ficam guardados.

nights-heading = Noites de cartas
night-under-way = Em andamento

refusal-night-own-game = Ninguém arbitra a própria partida. Isso é com alguém da moderação que não esteja jogando nesta noite.
refusal-night-break-needed = Quem está de fora ainda pode tocar em **{ button-join }**, então quem joga não pode pular este intervalo.
refusal-night-elsewhere = Você está jogando em outra noite de cartas. Toque em **{ button-leave }** lá primeiro, ou espere o fim dela: { $url }
refusal-night-cannot-write = As mesas ficam em tópicos, e aqui você não tem a permissão { permission-send_messages_in_threads }. A moderação pode dá-la a você.
refusal-night-too-few-able = É preciso ter duas pessoas que possam jogar agora. Algumas estão em outra noite de cartas, ou não podem escrever nos tópicos daqui.

refusal-removed-from-game = Removeram você desta partida, e não dá para voltar a ela. Com `/play` você abre sua própria mesa.
refusal-started-by-invitation = Esta partida era só com convite, e já começou. Com `/play` você abre sua própria mesa.
moderation-removed-from-game = <@{ $user }> está fora desta partida de vez, e só joga uma revanche com convite de quem comanda a mesa.
