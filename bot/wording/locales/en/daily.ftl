### /daily. $at is a moment, which Discord shows as "in 5 hours". $channel is an id.

## Refusals

refusal-sealed = Others are still playing this deal, so there are no hints, replays or records. It opens <t:{ $at }:R>.
refusal-private-table = That isn't possible in a daily deal. Type `/daily` for today's.
refusal-daily-tried = You've had your try at today's deal. The next one comes <t:{ $at }:R>.
refusal-daily-over = That day is over. Type `/daily` for today's deal.
refusal-daily-unavailable = Today's game isn't installed any more. The next deal comes <t:{ $at }:R>.
refusal-daily-no-result = You have no result for that day. Type `/daily` for today's deal.
refusal-daily-shared = You've already shared this result. There's a new deal every day.
refusal-daily-cannot-post = I can't post in <#{ $channel }>. Let me see it and send messages there, or pick another channel.
