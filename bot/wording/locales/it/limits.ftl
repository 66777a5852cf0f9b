limit-table-stays = Il tavolo è stato appena spostato, quindi resta dov'è.
button-stop-invitations = Disattiva gli inviti
reply-invitations-off = Ora nessuno può invitarti. **{ button-join }** funziona ancora, e `/profile` riattiva gli inviti.
