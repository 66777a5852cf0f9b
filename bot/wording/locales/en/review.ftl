### A private look back at one person's moves in a finished game. "Hard" is the strongest AI.

# It shares a row with button-replay and button-record, so keep it to one short word.
button-review = Review
review-heading = Review of { $game }
review-preparing = I'm going over your moves…
review-score = { $count ->
     [one] You chose as well as Hard in { $good } of { $count } decision ({ $percent }%).
    *[other] You chose as well as Hard in { $good } of { $count } decisions ({ $percent }%).
    }
review-well-played = **Well played!**
review-no-mistakes = I found no clear mistake.
review-no-decisions = This game left you no decision of your own to review.

## One of the moves that cost most. `$move` and `$advice` are whole sentences, as in a hint.

review-lesson = Lesson { $number } of { $last }
review-chosen = **You chose:** { $move }
review-better = **Better:** { $advice }
review-picked = Cards picked: { $cards }.
review-back = Back
review-next = Next

## Small print

review-how = Only what you could know then counts, and close calls go your way.
review-hinted = { $count ->
     [one] { $count } move with a hint is left out.
    *[other] { $count } moves with a hint are left out.
    }
review-cut = In a game this long, your last { $limit } decisions count.

## Refusals

refusal-no-own-moves = A review is of your own moves, and this game has none of yours. **{ button-replay }** shows the whole game.
refusal-no-review = This game has no review. **{ button-replay }** shows it move by move.
refusal-reviews-busy = I'm reviewing a lot of games just now. Try again in two minutes.
