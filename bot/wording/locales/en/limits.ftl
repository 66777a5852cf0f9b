### So that nobody can be pestered

limit-table-stays = The table was moved a moment ago, so it stays where it is.
button-stop-invitations = Turn invitations off
reply-invitations-off = Nobody can invite you now. **{ button-join }** still works, and `/profile` turns invitations back on.
