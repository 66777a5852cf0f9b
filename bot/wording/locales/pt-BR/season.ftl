### /season

command-season = Veja a tabela desta temporada, de todos os jogos, e a sua posição

season-heading = Temporada: { $season }
season-days-left = { $count ->
     [1] Último dia
    *[other] Faltam { $count } dias
    }
season-final = Classificação final
season-counting = Em apuração
season-empty = Ninguém tem pontos ainda. Jogue `/daily` para estrear a tabela.
season-none-of-yours = Você ainda não tem pontos. O jeito mais rápido de começar é `/daily`.
season-off = As temporadas estão desativadas neste servidor. Quem o gerencia pode ativá-las em `/settings`.
season-line = { $name }: { season-points }
season-points = { $count ->
     [1] { $count } ponto
    *[other] { $count } pontos
    }
season-yours = Você: posição { $place } de { $field }, { season-points }
season-yours-unplaced = Você: { season-points }
season-earned = { $source }: { $sum }
season-source =
    .night = Noites
    .daily = Desafios diários
    .game = Pessoas vencidas
season-rule =
    .night = { $best } melhores noites: { $least }+ pontos, pela posição
    .daily = { $best } melhores desafios: { $least }+, pela posição final
    .game = Top { $best } pessoas vencidas valendo Elo: { $least }–{ $most }
season-champions = { $count ->
     [1] 👑 Título: { $names }
    *[other] 👑 Título dividido: { $names }
    }
season-last-champions = { $count ->
     [1] 👑 Último título: { $names } ({ $season })
    *[other] 👑 Último título, dividido: { $names } ({ $season })
    }
season-role-not-given = Não deu para entregar o cargo do título. Quem gerencia o servidor vê o motivo em `/settings`.
season-button-earlier = Temporadas anteriores
season-button-present = Esta temporada
season-button-export = Exportar

season-exported = A classificação de { $season }, para uma planilha.
season-column =
    .place = Posição
    .name = Nome
    .username = Usuário
    .points = Pontos

stats-titles = 👑 Títulos de temporada: { $count } ({ $seasons })
command-leaderboard-people-only = Contar só partidas entre pessoas, e não contra a IA
leaderboard-between-people = Só partidas entre pessoas
leaderboard-button-people = Só pessoas
leaderboard-button-all = Também com IA
leaderboard-empty-of-people = Ainda não há ninguém neste ranking. Termine uma partida contra outra pessoa para estreá-lo.

settings-section-seasons = Temporadas
season-length = { $months ->
     [0] Desativadas
     [1] Um mês
    *[other] Três meses
    }
season-settings-off = As temporadas estão desativadas. Os pontos e títulos já ganhos ficam guardados.
season-settings-ends = Esta temporada termina à meia-noite ({ $zone }): { $time }.
season-settings-zone = O fuso horário fica em **{ settings-section-nights }**.
season-settings-posted = O pódio é anunciado em <#{ $channel }>.
season-settings-not-posted = O pódio não é anunciado.
season-settings-role = <@&{ $role }> passa para quem vence cada temporada.
season-settings-no-role = Um cargo pode passar para quem vence cada temporada.
season-role-how = Para isso preciso de Gerenciar cargos: em Configurações do servidor, em Cargos, ative essa permissão no meu cargo e arraste-o para cima do cargo do título.
season-pick-channel = Canal para anunciar o pódio
season-pick-role = Cargo do título
season-button-no-role = Sem cargo

refusal-no-such-season = Este servidor não tem essa temporada. Digite `/season` para ver a atual.
refusal-podium-cannot-post = Não consigo postar em <#{ $channel }>. Deixe-me ver o canal, enviar mensagens e ler o histórico, ou escolha outro.
refusal-champion-role = { $trouble ->
     [automatic] Ninguém pode dar <@&{ $role }> manualmente. Escolha um cargo criado por você.
     [powers] <@&{ $role }> tem poderes de moderação, no servidor, em um canal ou como cargo de organização, então não vou dá-lo. Escolha um cargo sem eles.
     [call] <@&{ $role }> é o cargo de chamar para jogar, que cada pessoa pega por conta própria. Escolha outro.
     [manager] Você não poderia dar <@&{ $role }> manualmente. É preciso ter Gerenciar cargos e um cargo acima dele.
     [namer] Quem escolheu <@&{ $role }> não pode mais dá-lo, então eu também não. Alguém que possa precisa escolhê-lo de novo.
    *[bot] Não consigo dar <@&{ $role }>. { season-role-how }
    }
