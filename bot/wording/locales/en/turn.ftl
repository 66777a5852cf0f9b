### Around a turn, in every game.

## These stand above the buttons, and must fit one line of a phone: about 26 letters.

table-running = Running.
table-how-to-stop = **{ button-stop }** ends your run.
table-wait = One moment.

## Below the buttons

table-new-hand = Hand { $number } is dealt.
table-forced = Your only move will play itself, at your usual pace.
table-tip = **Tip:** { $tip }
# Where several hands end at once.
ending-of-hand = **Hand { $number }:** { $outcome }

## Buttons, and what they answer

button-more = More
# Under More, in a game that is played on the table that everyone sees.
button-own-panel = My own panel
button-details = Details
button-last-hand = Last hand
button-stop = Stop
button-stop-tips = Stop tips
reply-tips-off = Tips are off. You can turn them on again in `/profile`.
reply-not-running = Your side isn't running, and the others stop their own.
reply-no-last-hand = This is still the first hand.

## A hand of cards is a list of these: "2, 9 and king of hearts".

cards-of-suit = { $ranks } of { suit }
