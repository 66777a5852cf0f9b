### A game in play or over, in the words that all games share. $game is a game's title.

## In play

table-hand-number = Hand { $number }
table-turn = { $who ->
     [you] Your turn.
    *[other] { $who }'s turn.
    }
table-where-cards-are = Press **{ button-my-hand }** to see your cards and play.
table-covered = **An AI is playing for you.** Press **{ button-come-back }** to take over.
table-no-pictures = Playing in text, because I lack the Attach Files permission here.
table-sealed = Shuffle sealed as { $fingerprint }
table-hint = **Hint:** { $advice }
table-not-seated = You're no longer at this table.

## The last thing to happen that was not a move. $name is never the reader's "you".

news-declined = { $name } can't make it.
news-invitation-expired = The invitation to { $name } has expired.
news-left = { $name } left.
news-took-seat = { $name } took over a seat.
news-replaced = An AI now has { $name }'s seat for good.
news-removed = A moderator removed { $name } from this table.
news-gave-way = Nobody was playing here, so this table made way for another.
news-resumed = { $name } resumed the game.
news-ended = { $name } ended this table.
news-abandoned = Everyone has left, so this table is closed.
news-expired = Nobody came back, so this table is closed.
news-idle = Nobody is playing, so the game is put away.
news-channel-gone = The table's channel is gone, so I've cleared it away.
news-thread-locked = The table's thread is locked, so I've cleared it away.
news-no-access = I lost the View Channel or Send Messages permission there, so I've cleared the table away.
news-time-up = Time is up, so the game is scored as it stands.
news-called-off = This game was called off.
news-bot-removed = I was removed from the server, so I've cleared the table away.

## Fetching a player. $player is a mention, and $when reads like "in 30 seconds".

reminder-notice = { $player }, it's your turn in { $game }.
reminder-ai-steps-in = { $player }, it's still your turn in { $game }. An AI takes over { $when }.
reminder-put-away = { $player }, it's still your turn in { $game }. The game is put away { $when }.
reminder-where = The table is in { $channel }.
reminder-covered = { $player }, an AI is playing for you in { $game }.

## Private questions

question-which-seat = Whose seat would you like to take over?
question-which-absentee = Whose seat should the AI keep for good?
question-which-game = Which game would you like to go on with, here?
    .answer = { $game }, hand { $number }

## The end of a hand or a game. $names is a list, and $with_you says if the reader begins it.

ending-next-deal = The next hand is dealt in a moment.
ending-winner = { $who ->
     [you] You win!
    *[other] { $who } wins!
    }
ending-team-wins = { $names } win!
ending-shared-win = { $names } share the win!
ending-draw = It's a draw!
ending-score = { $names }: { $score }
ending-remark = { $name }: “{ $remark }”
ending-how-to-resume = Its players can pick it up for { $days } days, with **{ button-resume }** or `/resume`.

## An evening of games

series = { $count ->
     [one] **Series, after { $count } game:** { $scores }
    *[other] **Series, after { $count } games:** { $scores }
    }
series-score = { Who } { $wins }
series-which-game = What shall we play next? The others will be invited, and the series goes on.
series-pick-game = Pick a game
series-no-other-game = No other game has room for all of you. **{ button-rematch }** plays this one again.
