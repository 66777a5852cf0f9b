### Finding players: Call for players, Notify me, games under way, and a member's menu.

## Call for players. $role is an id.

button-call = Call for players
button-ping-me = Ping me
button-stop-pinging = Stop pinging me
# $seats reads like "1 open seat".
call = <@&{ $role }> · **{ $game }** in { $channel } with { $host } is looking for players: { $seats }.
call-made-in = I've called for players in <#{ $channel }>.
call-about-role = <@&{ $role }> is pinged when a lobby calls for players.
call-role-taken = You have the role <@&{ $role }>, so calls for players ping you.
call-role-dropped = You don't have the role <@&{ $role }>, so calls for players won't ping you.
refusal-no-call-role = This server has no role for calling players. A manager can choose one in `/settings`.
refusal-nobody-to-call = This lobby has no seat that is open to everyone, so there's nobody to call.
refusal-call-in-private = A call would bring the whole role into this private thread. Use `/invite` instead.
refusal-call-cannot-ping = Discord won't let me ping <@&{ $role }>. A manager can turn on “Allow anyone to @mention this role” in Server Settings › Roles, or let me mention all roles.
refusal-call-refused = Discord wouldn't let me post the call in <#{ $channel }>, so it doesn't count. A manager can check my permissions there, and AutoMod.
refusal-called-here = Players were called to this channel a moment ago. You can call again <t:{ $at }:R>.
refusal-called-by-you = You've called for players lately. You can call again <t:{ $at }:R>.
refusal-call-role-not-ours = I can't give or take <@&{ $role }> in this server. Look under Channels & Roles, at the top of the channel list, or ask a moderator.

## Its page in /settings

call-settings-off = Pick a role, and a lobby with open seats can ping it. People choose whether to have it, so a new role with no permissions is best.
call-settings-on = Anyone seated in a lobby with open seats can ping <@&{ $role }>.
call-settings-pick = Role to ping
call-settings-turn-off = Turn calls off
call-settings-limits = Each channel and each person gets one call every { $minutes } minutes, and each person { $most } a day.
call-giving =
    .works = People take the role with **{ button-ping-me }**, on a call or in `/tables`, and give it up there too.
    .does-more = I won't hand this role out, since it changes what people may see or do. For **{ button-ping-me }** to work, pick one with no permissions, in any channel.
    .bot-cannot = For **{ button-ping-me }** to hand it out, open Server Settings › Roles, give my role Manage Roles, and drag it above this one. Or offer it in Discord's Onboarding.
    .manager-could-not = **{ button-ping-me }** hands it out only if whoever picks it could give it by hand. Have it picked by someone with Manage Roles and a higher role.
refusal-call-role-automatic = People can't choose whether to have that role, so I won't ping it. Make a new role for this, and pick that.
refusal-call-role-powerful = That role has powers or another use here, and anyone could take it. Make a new role with no permissions, and pick that.

## Notify me. $games reads like "Spades or Hearts".

alert-button = Notify me
alert-stop = Don't notify me
alert-promised = I'll tell you when a lobby of any game opens in { $channel }, until you stop it.
alert-promised-games = I'll tell you when a lobby of { $games } opens in { $channel }, until you stop it.
alert-games-gone = The games that you chose can't be played in that server now. Choose others below.
alert-pick-games = Only for these games
alert-any-game = Any game
alert-pick-cap = How often
alert-cap = At most { $count } a day
alert-about-quiet = I don't tell you of lobbies in your quiet hours.
alert = { $people }, a lobby of **{ $game }** is open in { $channel }. You asked to be told.
alert-change = Change
alert-stopped = I won't notify you.
alert-stopped-here = I won't notify you of that channel.
alert-stop-all = Stop them all
games-alerts = I'll tell you of lobbies in { $channels }.
refusal-no-alert = You aren't waiting on that channel. Type `/tables` there and press **{ alert-button }**.
refusal-too-many-alerts = You're waiting on { $limit } channels already. `/games` lets you stop.
refusal-alerts-full = { $limit } people are waiting on this channel already. Open a lobby for them with `/play`.

## Games under way, in /tables

under-way-heading = Games under way
under-way-seats = { $count ->
     [one] { $count } AI seat
    *[other] { $count } AI seats
    }
# Someone who is playing must say yes first.
under-way-on-request = on request
under-way-how = Go there and press **{ button-join }** to take over an AI's seat.

## A member's context menu. Each name has at most 32 characters.

member-menu =
    .invite = Invite to table
    .stats = Card stats

## In /help

help-finding-players = Short of players? In `/tables`, **{ alert-button }** tells you of new lobbies. Where a manager has set it up, a lobby has **{ button-call }**. A member's Apps menu has **{ member-menu.invite }** and **{ member-menu.stats }**.
