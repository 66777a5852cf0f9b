### Slow games, quiet hours, /games and Share. $when reads like "in 3 hours".

slow-button = Slow game
slow-lobby = Slow game: move when you have a minute. I tell you when it's your turn.
# $date reads like "4 May 2027 18:30".
slow-notice = { $player }, it's your turn in { $game }. Move by { $date } ({ $when }).
slow-deadline = This turn ends { $when }.
slow-moved = A slow game gets its own thread. Your table is now in <#{ $channel }>.

## Quiet hours. $start and $end read like "22:00".

quiet-hours = **Quiet hours:** { $start } to { $end }
quiet-zone = **Time zone:** { $zone }
quiet-about = In slow games, your notices wait and your clock stops in these hours.
quiet-needs-zone = They don't count yet. Press **{ quiet-form-time_zone }** to say where you are.
quiet-clear = No quiet hours
quiet-form-quiet_hours = Quiet hours
    .hint = 22-8, or 10pm to 7am
quiet-form-time_zone = Time zone
    .hint = A large city near you, such as Berlin
refusal-quiet-unreadable = Type when your quiet hours start and end, like `22-8` or `10pm to 7:30am`, or type `off`.
refusal-quiet-too-long = Quiet hours can last up to { $limit } hours a day. Try `22-8` or `11pm to 7am`.

## /games

command-games = List your lobbies, games and nights, with your turns first
games-heading = Your games
games-none = You have no lobby or game here. Open one with `/play`.
games-state =
    .yours = **Your turn**
    .invited = **You're invited**
    .covered = An AI is playing for you
    .lobby = In the lobby
    .theirs = Someone else's turn
    .put-away = Put away
games-ends = time runs out { $when }
games-back = Back
games-more = More

## Results and Share

# $changes is a list of rating-change, and $change reads like "+12".
rating-changes = Ratings: { $changes }
rating-change = { $name } { $rating } ({ $change })
share-button = Share
share-by = Shared by <@{ $user }>
share-done = Shared with the channel.
share-failed = I couldn't post that here. Please try again in a moment.
