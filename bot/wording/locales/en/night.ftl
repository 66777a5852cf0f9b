### /night. $soon reads as "in 5 minutes" or "5 minutes ago", and $time as a day and an hour.
### $organiser, $user and $channel are ids.

command-night = Hold a card night: rounds of short games for 2 to 100 people, and a podium
    .game = One game for every round; by default each round has another
    .rounds = How many rounds; by default 3
    .starts = When, such as 20:00, fri 8pm or in 2h; by default when you press Start
    .weekly = Hold it again every week at that time

night-title = Card night
night-thread-name = Card night · Table { $number }
# Describes it among the server's events.
night-event = To play, press { button-join } on the sign-up in <#{ $channel }>.

## Buttons

night-button-place = My place
night-button-reminder = Reminder on/off
night-button-skip = Skip the break
night-button-remove = Remove someone
night-button-call-off = Call it off
night-button-this-week = Only this week
night-button-every-week = Every week
night-button-again = Another night
night-button-open = Go to the night

## The sign-up

night-many-games = A different game each round
night-rounds = { $count ->
     [one] { $count } round
    *[other] { $count } rounds
    }
night-weekly = Every week
night-starts-at = Starts { $time }, { $soon }. Press **{ button-join }** to play.
night-starts-by-hand = Press **{ button-join }** to play. <@{ $organiser }> presses **{ button-start }** once everyone is in.
night-anyone-starts = If the organiser is away, any player can start it { $soon }.
night-organiser = Organiser: <@{ $organiser }>
night-signed-up = { $count } signed up
# Ends a list of names that is too long.
night-more = { $count } more
night-reminder = Card night starts { $soon }.

## Rounds and standings

night-round = Round { $number } of { $of }: { $game }
night-setting-up = Setting up the tables…
night-your-table = { $people }, this is your table.
night-time-limit = Time is up { $soon }.
night-break = **A short break.** Round { $number } of { $of } starts { $soon }.
night-points = First at a table earns { $first } points, and last { $last }. A tie goes to whoever met stronger opponents.
night-rank = { $points ->
     [0] { $name } has no points.
     [one] Place { $place }: { $name }, { $points } point.
    *[other] Place { $place }: { $name }, { $points } points.
    }
night-your-place = { $points ->
     [0] You have no points.
     [one] You are in place { $place } of { $of }, with { $points } point.
    *[other] You are in place { $place } of { $of }, with { $points } points.
    }
night-no-place = You aren't in this night's standings.

## The end

# $count is how many names there are.
night-won = { $count ->
     [1] { $names } wins the night!
    *[other] { $names } share the night!
    }
night-no-winner = Nobody played, so this night has no winner.
night-called-off = This night is called off.
night-too-few = This night didn't start: it takes two people.
night-missed = I was offline when this night should have started, sorry.
night-no-threads = I couldn't make threads for the tables, so this night has stopped.
night-next-week = The next one is { $time }.
night-weekly-stopped = Nobody has come for a few weeks, so it won't repeat.

## Private replies

night-opened = The sign-up is open, and you're on it.
night-opened-for = The sign-up is open for { $time }, and you're on it.
night-weekly-in-utc = It repeats by UTC, as this server has no time zone in `/settings`.
night-joined-other = A night is already open here, and you're in it: { $url }
night-joined-late = You're in from the next round.
night-will-remind = { $is_on ->
     [yes] You're in, and I'll ping you once before it starts. **{ night-button-reminder }** stops that.
    *[no] You're still in, and you'll get no reminder.
    }
night-left = You're out, and you keep your points. **{ button-join }** gets you back in.
night-remove-whom = Whom shall I remove? They leave the standings, and can't join this night again.
night-removed = <@{ $user }> is out of this night.
night-call-off-question = Call this night off? Its games stop, and nobody wins it.

## /settings and /stats

settings-section-nights = Nights
night-settings-zone = Times for `/night` are read in the time zone **{ $zone }**.
night-settings-no-zone = This server has no time zone yet. `/night` needs one for a time like `20:00`.
night-settings-type-zone = Time zone
night-zone-hint = Such as Berlin, New York or UTC+2
night-settings-who = { $is_on ->
     [yes] Only moderators and the organiser role, under **{ settings-section-people }**, can hold a night.
    *[no] Anyone can hold a night.
    }
night-settings-holders = { $is_on ->
     [yes] Organisers only: on
    *[no] Organisers only: off
    }
stats-nights-won = 🏆 Nights won: { $count }

## Why not

refusal-night-over = That night is over. `/night` holds another.
refusal-night-here = This channel has a night for that time already: { $url }
refusal-night-needs-threads = Each table gets a thread, and I can't make threads here. Try `/night` in a text channel.
refusal-night-rounds = A night has 1 to { $limit } rounds.
refusal-nights-by-organisers = In this server, only organisers and moderators hold nights. `/play` opens a table.
refusal-too-many-nights = This server has { $limit } nights planned already. One must end or be called off first.
refusal-too-many-own-nights = You have { $limit } nights planned already. Call one off first.
refusal-night-organiser-only = Only the organiser, <@{ $organiser }>, or a moderator can do that.
refusal-night-too-few = A night takes two people. Wait for someone to press **{ button-join }**.
refusal-night-full = This night is full, at { $limit } people. `/play` opens a table of your own.
refusal-night-last-round = The last round has begun. **{ night-button-again }** comes at the end.
refusal-night-already-in = You're already in this night.
refusal-night-not-in = You aren't in this night. **{ button-join }** signs you up.
refusal-night-removed = You were removed from this night, so you can't join it again.
refusal-night-not-them = <@{ $user }> isn't in this night. Pick someone who is.
refusal-night-remove-self = To go yourself, press **{ button-leave }**.
refusal-weekly-needs-time = A weekly night needs a time. Add `starts`, such as `fri 8pm`.
refusal-time-unreadable = I can't read that time. Try `20:00`, `fri 8pm` or `in 2h`.
refusal-time-which-hour = That's ambiguous: it could be morning or evening. Add am or pm, as in `8pm`, or use 24 hours, as in `20:00`.
refusal-time-which-date = That date is ambiguous: the day or the month could come first. Name the month, as in `1 feb 8pm`.
refusal-time-no-hour = That's a day without a time. Add one, as in `fri 8pm`.
refusal-time-no-zone = That's ambiguous, as this server has no time zone. A manager can set one in `/settings`, under **{ settings-section-nights }**. Until then, try `in 2h` or `20:00 UTC`.
refusal-time-skipped = That time doesn't exist: the clocks go forward for daylight saving then. Pick another hour.
refusal-time-twice = That's ambiguous: the clocks go back from daylight saving then, so it comes twice. Pick another hour.
refusal-time-past = That time has passed. Pick a later one, or leave out `starts` to play now.
refusal-time-too-far = That's more than { $days } days away. Pick a sooner time.
refusal-unknown-zone = I don't know that time zone. Try a large city near you, or a name like `{ $example }`.
