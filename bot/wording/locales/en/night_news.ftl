### What a night tells people as it goes. $time reads as a day and an hour.

## Buttons

night-button-start-now = Start now
night-button-standings = Standings

## At a table, and in the standings. $points and $names are lists.

night-time-shared = Each of you has an equal share of that time, and then { $seconds } seconds a move.
night-unrated = This game is too short to be rated. It still earns points for the night.
news-played-out = Time is up, so AI players finished the game for everyone.
night-table-points = **Points for the night:** { $points }
night-sitting-out = Sitting out until they press **{ button-join }** on the standings: { $names }
night-judges = Can't win this night, after acting as its referee: { $names }
night-win-withheld = Someone was kept from playing, or left the server. A moderator wins only with more points than that player could have reached.
night-walkover = { $name } stayed, and gets the points of the rounds that weren't played.

## How a night ends or moves

night-nobody-wins = This night has no winner.
night-not-started = Nobody pressed **{ button-start }**, so this night has closed.
night-no-channel = This night is called off, as its channel was deleted.
night-too-few-able = This night didn't start: too many of its people were in another night, or couldn't write in threads here.
night-moved = Card night has moved to { $time }.

## Private replies

night-start-question = This night is set for { $time }, so those signed up may not be here. Start it now?
night-left-for-good = You're out, and you keep your points.
night-left-table = You've left this game, and earn nothing this round. You get a seat next round, unless you press **{ button-leave }** on the standings.
night-left-last-table = You've left this game, and earn nothing this round. It's the last round, and you keep your earlier points.

## /tables and /games

nights-heading = Card nights
night-under-way = Under way

## Why not

refusal-night-own-game = Nobody judges their own game. That's for a moderator who isn't playing in this night.
refusal-night-break-needed = Someone who is sitting out may still press **{ button-join }**, so a player can't skip this break.
refusal-night-elsewhere = You're playing in another night. Press **{ button-leave }** there first, or wait until it ends: { $url }
refusal-night-cannot-write = A night's tables are in threads, and you lack the { permission-send_messages_in_threads } permission here. A moderator can give it to you.
refusal-night-too-few-able = A night takes two people who can play now. Some of those signed up are in another night, or can't write in threads here.

## At any table, once nobody can be invited to it

refusal-removed-from-game = You were removed from this game, and can't come back to it. `/play` opens a table of your own.
refusal-started-by-invitation = This game was by invitation, and it has started. `/play` opens a table of your own.
moderation-removed-from-game = <@{ $user }> is out of this game for good, and needs the host's invitation for a rematch.
