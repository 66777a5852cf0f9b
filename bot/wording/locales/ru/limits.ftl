limit-table-stays = Стол только что переносили, так что он остаётся на месте.
button-stop-invitations = Не приглашать меня
reply-invitations-off = Теперь тебя никто не пригласит. Кнопка **{ button-join }** работает, а вернуть приглашения можно в `/profile`.
