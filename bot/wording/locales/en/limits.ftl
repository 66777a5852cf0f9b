### So that nobody can be pestered

limit-table-stays = The table was moved a moment ago, so it stays where it is.
