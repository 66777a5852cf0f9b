### /season

command-season = Mira la tabla de esta temporada, de todos los juegos, y tu puesto en ella

season-heading = Temporada: { $season }
season-days-left = { $count ->
     [1] Último día
    *[other] Quedan { $count } días
    }
season-final = Clasificación final
season-counting = En recuento
season-empty = Nadie tiene puntos todavía. Juega `/daily` y estrena la tabla.
season-none-of-yours = Aún no tienes puntos. Lo más rápido es empezar con `/daily`.
season-off = Este servidor tiene las temporadas desactivadas. Quien lo gestiona puede activarlas en `/settings`.
season-line = { $name }: { season-points }
season-points = { $count ->
     [one] { $count } punto
    *[other] { $count } puntos
    }
season-yours = Tú: puesto { $place } de { $field }, { season-points }
season-yours-unplaced = Tú: { season-points }
season-earned = { $source }: { $sum }
season-source =
    .night = Noches
    .daily = Retos diarios
    .game = Personas vencidas
season-rule =
    .night = { $best } mejores noches: { $least }+ puntos, por puesto
    .daily = { $best } mejores retos: { $least }+, por puesto final
    .game = { $best } mejores rivales vencidos con Elo: { $least }–{ $most }
season-champions = { $count ->
     [1] 👑 Título para { $names }
    *[other] 👑 Título compartido: { $names }
    }
season-last-champions = { $count ->
     [1] 👑 Último título: { $names } ({ $season })
    *[other] 👑 Último título, compartido: { $names } ({ $season })
    }
season-role-not-given = No se pudo dar el rol del título. Quien gestiona el servidor verá el motivo en `/settings`.
season-button-earlier = Temporadas anteriores
season-button-present = Esta temporada
season-button-export = Exportar

season-exported = La clasificación de { $season }, para una hoja de cálculo.
season-column =
    .place = Puesto
    .name = Nombre
    .username = Usuario
    .points = Puntos

stats-titles = 👑 Títulos de temporada: { $count } ({ $seasons })
command-leaderboard-people-only = Contar solo partidas entre personas, y no contra la IA
leaderboard-between-people = Solo partidas entre personas
leaderboard-button-people = Solo personas
leaderboard-button-all = También con IA
leaderboard-empty-of-people = Aún no hay nadie en esta clasificación. Termina una partida contra otra persona para estrenarla.

settings-section-seasons = Temporadas
season-length = { $months ->
     [0] Desactivadas
     [1] Un mes
    *[other] Tres meses
    }
season-settings-off = Las temporadas están desactivadas. Los puntos y títulos ya ganados se conservan.
season-settings-ends = Esta temporada termina a medianoche ({ $zone }): { $time }.
season-settings-zone = La zona horaria está en **{ settings-section-nights }**.
season-settings-posted = El podio se anuncia en <#{ $channel }>.
season-settings-not-posted = El podio no se anuncia.
season-settings-role = <@&{ $role }> pasa a quien gana cada temporada.
season-settings-no-role = Un rol puede pasar a quien gana cada temporada.
season-role-how = Para eso necesito Gestionar roles: en Ajustes del servidor, en Roles, actívalo para mi rol y arrastra mi rol por encima del rol del título.
season-pick-channel = Canal para anunciar el podio
season-pick-role = Rol del título
season-button-no-role = Sin rol

refusal-no-such-season = Este servidor no tiene esa temporada. Escribe `/season` para ver la actual.
refusal-podium-cannot-post = No puedo publicar en <#{ $channel }>. Déjame verlo, enviar mensajes y leer su historial, o elige otro canal.
refusal-champion-role = { $trouble ->
     [automatic] Nadie puede dar <@&{ $role }> a mano. Elige un rol que hayas creado tú.
     [powers] <@&{ $role }> tiene poderes de moderación, en el servidor, en un canal o como rol de organización, así que no lo daré. Elige un rol sin ellos.
     [call] <@&{ $role }> es el rol para llamar a jugar, y cada quien se lo pone. Elige otro.
     [manager] Tú no podrías dar <@&{ $role }> a mano. Hace falta Gestionar roles y un rol tuyo por encima de ese.
     [namer] Quien eligió <@&{ $role }> ya no puede darlo, así que yo tampoco lo daré. Debe elegirlo de nuevo alguien que sí pueda.
    *[bot] No puedo dar <@&{ $role }>. { season-role-how }
    }
