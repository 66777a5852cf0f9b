people-organisers = <@&{ $role }> tiene poderes de moderación sobre las mesas.
people-no-organisers = Un rol de organización tiene poderes de moderación sobre las mesas. Este servidor no tiene ninguno.
people-pick-role = Rol de organización
people-about-nicknames = Con «Solo apodos», aquí se usan los del servidor, y no los nombres elegidos en `/profile`.
people-nicknames = Solo apodos: { $is_on ->
     [yes] sí
    *[no] no
    }
people-commands =
    `/remove` saca a alguien de la mesa de este canal
    `/bar` impide a alguien usar el bot en este servidor, hasta un `/unbar`
    `/reset-leaderboard` reinicia una clasificación
    También puedes empezar, ajustar o cerrar con `/end` cualquier mesa.
people-barred = **Con veto ({ $count }):** { $names }

command-moderate = Moderación: mira quién tiene veto, y permite solo apodos del servidor
command-remove = Moderación: saca a alguien de la mesa de este canal
command-bar = Moderación: veta a alguien en Card Night en este servidor
command-unbar = Moderación: quita el veto a alguien para que vuelva a jugar
command-reset-leaderboard = Moderación: reinicia una clasificación
    .game = Qué juego; por defecto, todos
moderation-whom = Qué miembro
moderation-removed = <@{ $user }> queda fuera de esta mesa, salvo que quien la lleva le mande una invitación.
moderation-barred = <@{ $user }> tiene veto aquí y queda fuera de las mesas del servidor. `/unbar` lo deshace.
moderation-unbarred = <@{ $user }> puede volver a jugar aquí.
moderation-not-barred = <@{ $user }> no tiene veto. `/moderate` muestra quién sí.
stats-not-a-member = Esa persona no está en este servidor, así que sus estadísticas no se muestran aquí.

reset-one = ¿Reiniciar la clasificación de { $game }?
reset-all = ¿Reiniciar todas las clasificaciones de este servidor?
reset-about = Los puestos y el Elo empiezan de nuevo. Cada persona conserva sus partidas, victorias y rachas. **No se puede deshacer.**
reset-confirm = Reiniciar
reset-cancel = Cancelar
reset-done = Listo. La próxima partida estrena la clasificación.
reset-kept = No se reinició nada.
