### The lobby, its invitations and its Setup panel. $game is a game's title.

## A seat's line: a name, and then any of the notes

seat-open = Open seat
    .in-sentence = open seat
seat-host = host
seat-invited = invited
lobby-team = { $sign } Team { $number }
lobby-team-is = { $team }: { $names }
seat-numbered = Seat { $number }: { $name }

## The lobby

# The seats follow it.
lobby-alt = The lobby of { $game }.
lobby-takes-minutes = { $count ->
     [one] Takes about { $count } minute
    *[other] Takes about { $count } minutes
    }
lobby-takes-hours = { $count ->
     [one] Takes about { $count } hour
    *[other] Takes about { $count } hours
    }
lobby-grows = More friends can join, up to { $most } players.
lobby-start-fills = **{ button-start }** fills the open seats with AI players.
lobby-host-away = The host is away, so anyone seated can press **{ button-start }**.
lobby-cards-by-dm = You get your cards by DM, or under **{ button-my-hand }**.
lobby-cards-here = Your cards will be under **{ button-my-hand }**.
# Under how long the game takes.
lobby-quick-takes = A quick game takes about { $count } min.
# A menu of entries such as "Single hand", and the lines under them.
lobby-ways = Ways to play
lobby-ways-and-rules = Ways to play, and the rules
lobby-way-unrated = Won't change your rating
lobby-way-rated = Counts toward your rating
lobby-way-just-us = Drop the open seats, so that no AI plays
lobby-way-slow = A day for each turn
lobby-way-chosen = Chosen. Pick it again to undo that.
lobby-partner-is-you = That's you. Pick the player that you want as your partner.
# One of those entries, for a game with no words of its own for it.
lobby-quick-game = Quick game
lobby-invite = Invite a friend
lobby-partner = Choose your partner
lobby-still-invited = Still waiting to hear from { $guests }. If you start now, AI players fill in.

refusal-size-chosen = Every seat is taken. The host, <@{ $host }>, chose how many, and can invite one more.

## An invitation. $when reads like "in 10 minutes".

invitation = { $guest }, you're invited to **{ $game }** with { $host } in { $channel }.
invitation-to-rematch = { $guest }, you're invited to the next game, **{ $game }**, with { $host } in { $channel }.
invitation-held = Your seat is held. The invitation expires { $when }.
invitation-cards-by-dm = Your cards come by DM, or under **{ button-my-hand }**.

## Asking for a table where there is one already

busy-lobby = A lobby of **{ $game }** is already here.
busy-game = A game of **{ $game }** is already here.
busy-go-there = Go to that table.
busy-go-there-or-thread = Go to that table, or have your own in a thread.

## /tables

lobbies-heading = Open lobbies
lobbies-none = No lobby is open in this server. Open one with `/play`.
lobbies-one = **{ $game }** in { $channel } with { $host }
lobbies-by-invitation = by invitation
lobbies-open-seats = { $count ->
     [one] { $count } open seat
    *[other] { $count } open seats
    }
lobbies-grows = room for more, up to { $most } players
lobbies-more = and { $count } more

## The Setup panel

setup-heading = Setup
    .note = Changes show in the lobby at once.
setup-tab-game = Game
setup-tab-table = Table
setup-tab-seats = Seats
setup-about-seats = Pick a seat. Its character plays if no friend takes it.
setup-pick-seat = Pick a seat
setup-free-seat = Free this seat
setup-any-character = Any character
setup-skill = Skill: { $skill }
setup-skill-of-table = Skill: as the table ({ $skill })
setup-closed = Setup is closed, because the game has started or the lobby is gone.
