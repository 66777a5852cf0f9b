limit-table-stays = La mesa se acaba de mover, así que se queda donde está.
button-stop-invitations = No más invitaciones
reply-invitations-off = Ya nadie puede invitarte. **{ button-join }** sigue funcionando, y en `/profile` puedes reactivar las invitaciones.
