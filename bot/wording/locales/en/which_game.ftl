### Choosing among the games, and what to play next.

which-button = Which game?
which-note = AI players fill the empty seats. Times are for one person, from a quick game to a full one.
which-untried = Try a game that's new to you

## Parts of one line under a game's title. $players and $minutes read like "4" or "2–6".

which-players = { $players } players
which-teams = { $players } players in teams
which-minutes = { $minutes } min
which-luck = all luck
which-mostly-luck = mostly luck
which-both = luck and skill
which-mostly-skill = mostly skill

## Another game, when a friend was quicker. $host is a mention.

next-game-opened = { $host } has opened the next game already: **{ $game }**. Will you play?
