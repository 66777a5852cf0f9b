limit-table-stays = Der Tisch wurde gerade erst verschoben und bleibt, wo er ist.
button-stop-invitations = Keine Einladungen
reply-invitations-off = Jetzt kann dich niemand mehr einladen. **{ button-join }** geht weiterhin, und in `/profile` schaltest du Einladungen wieder an.
