### /daily. $at is a moment, which Discord shows as "in 5 hours". $channel and $user are ids.

command-daily = Play today's deal: one short game, with the same cards for everyone

daily-heading = Daily deal: { $game }
daily-invitation = Everyone gets the same cards and the same opponents. You have one try, and only you see it.
daily-under-way = Your game is waiting. Press **{ daily-button-play }** to go on.
daily-tried = You've had your try at today's deal.
daily-no-result = This game ended without a result.
daily-next = Next deal <t:{ $at }:R>

daily-button-play = Play
daily-button-share = Share
daily-button-today = Today's deal
daily-button-winner = Winner's replay
daily-button-own = My replay

## A result. $score is such as "4 pairs", and $result is one of the first three.

daily-ahead = Won by { $score }
daily-behind = Lost by { $score }
daily-level = Tied
daily-place = Place { $place } of { $count }
daily-hard = Hard AI in your seat: { $result }
daily-streak = { $count ->
     [one] { $count }-day streak
    *[other] { $count }-day streak
    }
daily-unlisted = You're off leaderboards, so others don't see your place.
daily-shared-by = <@{ $user }> played the daily deal of { $game }.

## The board

daily-nobody-yet = Nobody has finished yet.
daily-finished = { $count ->
     [one] { $count } player finished
    *[other] { $count } players finished
    }
daily-line = `{ $place }` { $name } · { $result }
daily-ranking = Ranked by your lead over your best opponent. Equal leads share a place.
daily-yesterday = Yesterday: { $game }
daily-winners = { $count ->
     [one] 🏆 { $names } came first.
    *[other] 🏆 { $names } shared first place.
    }
# Ends a list of names.
daily-more = { $count } more

## In /settings

settings-section-daily = Daily deal
daily-settings-zone = A new deal comes at midnight, { $zone }. The time zone is under **{ settings-section-nights }**.
daily-settings-posted = Yesterday's winners are posted in <#{ $channel }>.
daily-settings-not-posted = Yesterday's winners aren't posted.
daily-settings-pick = Post the winners in…
daily-settings-stop = Stop posting

## Refusals

refusal-sealed = Others are still playing this deal, so there are no hints, replays or records. It opens <t:{ $at }:R>.
refusal-not-in-daily = That isn't possible in a daily deal. Type `/daily` for today's.
refusal-daily-tried = You've had your try at today's deal. The next one comes <t:{ $at }:R>.
refusal-daily-over = That day is over. Type `/daily` for today's deal.
refusal-daily-unavailable = Today's game isn't installed any more. The next deal comes <t:{ $at }:R>.
refusal-daily-no-result = You have no result for that day. Type `/daily` for today's deal.
refusal-daily-shared = You've already shared this result. There's a new deal every day.
refusal-daily-cannot-post = I can't post in <#{ $channel }>. Let me see it and send messages there, or pick another channel.
