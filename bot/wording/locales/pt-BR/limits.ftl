limit-table-stays = A mesa acabou de ser movida, então fica onde está.
button-stop-invitations = Desativar convites
reply-invitations-off = Agora ninguém pode convidar você. **{ button-join }** continua funcionando, e `/profile` reativa os convites.
