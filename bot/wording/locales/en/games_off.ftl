### Switching games off for a server. $game is a title, and $games and $others are lists of them.

games-off-button = Games on/off
games-off-on = **On:** { $games }
games-off-off = **Off:** { $games }
games-off-about = A game that is off can't be started here, and nights and the daily deal skip it. Games under way finish.
games-off-switch-off = Switch a game off
games-off-switch-on = Switch a game on

refusal-game-off = { $game } is switched off in this server. You can play { $others }.
refusal-last-game = That's the last game that is on. Switch another on first.
refusal-daily-games-off = Every game of the daily deal is switched off in this server. A manager can switch one on in `/settings`.
