limit-table-stays = La table vient d'être déplacée, alors elle reste là.
button-stop-invitations = Ne plus m'inviter
reply-invitations-off = Personne ne peut plus t'inviter. **{ button-join }** marche toujours, et `/profile` réactive les invitations.
