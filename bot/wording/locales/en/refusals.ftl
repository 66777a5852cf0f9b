### Why something cannot be done, and what to do next. Only the one who asked sees these.
### `$host` and `$guest` are user ids.

refusal-no-table = There's no table here. Open one with `/play`, or `/resume` an old game.
refusal-several-tables = You're at several tables. Do this in the channel of the one you mean.
refusal-table-gone = That table is gone. Open a new one with `/play`.
refusal-table-elsewhere = That button is for a table somewhere else. `/table` shows the one here.
refusal-unreadable = I can't read that saved game, sorry. The channel is free for a new `/play`.
refusal-unknown-control = I don't know that button. `/table` and `/hand` give you fresh ones.
refusal-unknown-command = That command has changed. Restart Discord to get the new one.
refusal-channel-busy = There's another table here. `/table` shows it.
refusal-too-many-tables = You're hosting { $limit } tables already. Close one with `/end` first.
refusal-missing-permissions = I need the { $permissions } permission here. A moderator can give it to me.
refusal-no-thread = { $reason ->
     [passing] Discord didn't answer when I asked for a thread. Please try again in a moment.
     [full] This server has as many open threads as Discord allows. A moderator can close some, or try `/play` in another channel.
    *[other] I can't start a thread here. Try `/play` in another channel.
    }
refusal-servers-only = That works in a server that has Card Night.
refusal-bad-option = That won't work: **{ $option }** must be { $allowed }. You gave “{ $value }”.
refusal-no-such-option = This game has no such option. **{ button-setup }** in its lobby shows those that it has.
refusal-clashing-options = That won't work: { $problem }.
refusal-wrong-channel = In this server, games start in { $channels }. Try again there.
refusal-not-started = The game hasn't started yet. The host presses **Start**.
refusal-already-started = The game has already started. `/table` shows it.
refusal-put-away = That game is put away. Its players can go on with `/resume`.
refusal-not-put-away = That game is already going. `/table` shows it.
refusal-nothing-to-resume = You have no game put away here. Start one with `/play`.
refusal-resume-in-server = I can't use its old channel. Type `/resume` in another of that server.
refusal-over = That table is closed. Open a new one with `/play`.
refusal-not-over = That game isn't finished. This works once it is.
refusal-host-only = Only the host, <@{ $host }>, can do that.
refusal-host-or-moderator = Only the host, <@{ $host }>, or a moderator can end it. You can `/leave`.
refusal-not-seated = You have no seat at this table. **Join** takes one, if one is free.
refusal-did-not-play = That's for the players of this game. You can start your own with `/play`.
refusal-already-seated = You already have a seat at this table.
refusal-full = Every seat is taken. You can open another table with `/play`.
refusal-invite-only = This table is by invitation. Ask <@{ $host }> to invite you.
refusal-seat-taken = Someone has that seat now. Pick another.
refusal-seats-in-use = { $taken } seats are taken. Free one under **Seats** first.
refusal-too-few-people = This game needs more players than that. **Start** fills seats with AIs.
refusal-saw-another-hand = You've seen another hand of this deal. Try again after the next deal.
refusal-not-away = That player isn't away any more.
refusal-arranged = This table is part of a card night, which seats it and ends it. `/play` opens your own.
refusal-invite-self = You already have a seat. Pick a friend to invite.
refusal-invite-bot = Bots can't play. **Start** fills empty seats with AI players.
refusal-invite-seated = <@{ $guest }> already has a seat.
refusal-invite-twice = <@{ $guest }> is already invited, and their seat is held.
refusal-invite-cannot-see = <@{ $guest }> can't see this channel. Play somewhere that they can.
refusal-not-your-invitation = That invitation is for <@{ $guest }>. Try **Join** on the table.
refusal-invitation-closed = That invitation is closed. Press **Join** if the table has room.
refusal-outdated = That button was out of date. `/hand` and `/table` show how things stand.
refusal-not-your-turn = It's not your turn yet.
refusal-illegal-move = You can't make that move now. Pick one of the buttons shown.
refusal-no-hints = No hints here: with friends at the table, remembering is the game.
refusal-too-fast = That's a lot of taps. Give me a few seconds, then try again.
refusal-blank-name = I can't see anything in that name. Try some letters or an emoji.
refusal-long-name = That name is too long. Keep it to { $limit } characters.
refusal-misleading-name = At a table, that name would read as “You” or as an AI. Try another.
refusal-managers-only = House rules are for people with the Manage Server permission.
refusal-moderators-only = That's for this server's moderators and organisers.
refusal-barred = This server's moderators have barred you from Card Night there. `/forget-me` still works.
refusal-cannot-bar = Moderators and bots can't be barred. `/remove` takes someone from a table.
refusal-bad-role = That would make everyone an organiser. Pick another role.
refusal-shut-out = You can't see that table's channel any more, so you can't play there.
refusal-silenced = The server doesn't let you write or use apps in that channel just now, so you can't play there.
refusal-cannot-check = Discord isn't answering me just now. Try again in a moment.
refusal-removed = You were removed from this table. Only its host, <@{ $host }>, can invite you back.
refusal-not-at-table = <@{ $guest }> isn't at the table here.
refusal-invite-unwanted = I can't invite <@{ $guest }> just now. They can press **{ button-join }** on an open table.
refusal-too-many-invitations = Many of your invitations are unanswered, so try later. Friends can still press **{ button-join }**.
refusal-too-often = You've done that a lot just now. Try again <t:{ $at }:R>.
refusal-threads-not-yours = The server doesn't let you start or use threads here. Try `/play` in another channel.

## As Discord names them in this language

permission-view_channel = View Channel
permission-send_messages = Send Messages
permission-send_messages_in_threads = Send Messages in Threads
permission-create_public_threads = Create Public Threads
