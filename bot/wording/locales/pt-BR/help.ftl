help-tour =
    ### Card Night
    Digite `/play`, escolha um jogo e toque em **{ button-start }**. O pessoal toca em **{ button-join }**, e a IA fica com os lugares que sobrarem. Em qualquer mesa, **{ button-rules }** explica como jogar.

    {"**"}Para juntar a turma**
    `/play` abre uma mesa, aqui ou por DM comigo
    `/invite` guarda um lugar para alguém
    `/tables` lista as salas abertas e as noites de cartas do servidor
    `/night` organiza uma noite de cartas para o servidor todo
    `/daily` é uma partida curta por dia, com as mesmas cartas para todo mundo

    {"**"}Durante a partida**
    `/games` lista suas partidas, primeiro aquelas em que é sua vez
    `/hand` mostra suas cartas, só para você
    `/table` traz a mesa para o fim do canal
    `/leave` passa seu lugar para uma IA
    `/end` fecha a mesa: é derrota sua, a menos que você esteja na frente
    `/resume` retoma uma partida pausada

    {"**"}Suas coisas**
    `/profile` define seu nome, sua imagem, o verso das cartas e o modo só texto, para leitores de tela
    `/stats` mostra seu desempenho
    `/leaderboard` mostra o ranking do servidor
    `/forget-me` apaga o que eu guardo sobre você

    {"**"}Para quem gerencia o servidor**
    `/settings` define as regras da casa
    `/moderate` explica `/remove`, `/bar`, `/unbar` e `/reset-leaderboard`
help-credits = Emojis: [Twemoji](<https://github.com/jdecked/twemoji>), de Twitter, Inc. e outros colaboradores, sob a [CC-BY 4.0](<https://creativecommons.org/licenses/by/4.0/>), redimensionados e aplicados às cartas. Fontes: Fredoka One, Nunito, Noto Sans e Noto Sans CJK, sob a SIL Open Font License.
help-pick-game = Leia as regras de um jogo
help-to-tour = Voltar ao guia

help-example-alt = Uma partida em andamento.
help-options = **Opções**, para `/play` ou os **{ button-setup }** da sala
help-option = **{ $label }** ({ $allowed }): { $help }.
help-option-with-default = **{ $label }** ({ $allowed }; padrão: { $usual }): { $help }.
help-range = de { $low } a { $high }
