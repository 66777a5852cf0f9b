help-tour =
    ### Card Night
    Digite `/play`, escolha um jogo e toque em **{ button-start }**. O pessoal toca em **{ button-join }**, e a IA fica com os lugares que sobrarem.
help-section =
    .together = Para juntar a turma
    .during = Durante a partida
    .yours = Suas coisas
    .managers = Para quem gerencia o servidor
help-command =
    .play = `/play` abre uma mesa, aqui ou por DM comigo
    .invite = `/invite` guarda um lugar para alguém
    .tables = `/tables` lista as salas, as partidas com lugar e as noites de cartas do servidor
    .night = `/night` organiza uma noite de cartas para o servidor todo
    .daily = `/daily` é uma partida curta por dia, com as mesmas cartas para todo mundo
    .season = `/season` mostra a tabela da temporada, de todos os jogos
    .games = `/games` lista suas partidas, primeiro aquelas em que é sua vez
    .hand = `/hand` mostra suas cartas, só para você
    .table = `/table` traz a mesa para o fim da conversa
    .leave = `/leave` passa seu lugar para uma IA
    .end = `/end` fecha a mesa: é derrota sua, a menos que você esteja na frente
    .resume = `/resume` retoma uma partida pausada
    .profile = `/profile` define seu nome, sua imagem, o verso das cartas e o modo só texto, para leitores de tela
    .stats = `/stats` mostra seu desempenho
    .leaderboard = `/leaderboard` mostra o ranking do servidor
    .forget-me = `/forget-me` apaga o que eu guardo sobre você
    .settings = `/settings` define as regras da casa
    .moderate = `/moderate` explica `/remove`, `/bar`, `/unbar` e `/reset-leaderboard`
help-credits = Emojis: [Twemoji](<https://github.com/jdecked/twemoji>), de Twitter, Inc. e outros colaboradores, sob a [CC-BY 4.0](<https://creativecommons.org/licenses/by/4.0/>), redimensionados e aplicados às cartas. Fontes: Fredoka One, Nunito, Noto Sans e Noto Sans CJK, sob a SIL Open Font License.
help-pick-game = Leia as regras de um jogo
help-to-tour = Voltar ao guia
help-more-in-servers = Em um servidor com o Card Night também tem noites de cartas, rankings e regras da casa.

help-example-alt = Uma partida em andamento.
help-options = **Opções**, nos **{ button-setup }** da sala
help-option = **{ $label }** ({ $allowed }): { $help }.
help-option-with-default = **{ $label }** ({ $allowed }; padrão: { $usual }): { $help }.
help-range = de { $low } a { $high }
