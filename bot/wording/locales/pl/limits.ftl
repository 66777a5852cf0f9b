limit-table-stays = Stół był przed chwilą przenoszony, więc zostaje na miejscu.
button-stop-invitations = Wyłącz zaproszenia
reply-invitations-off = Teraz nikt cię nie zaprosi. Przycisk **{ button-join }** nadal działa, a zaproszenia włączysz w `/profile`.
