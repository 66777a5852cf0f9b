### Typing a time, quiet hours or a time zone.

## $typed is what they typed, $date reads like "Friday, July 10, 2026", and $zones is a list with "or".
## A choice is offered while they type, and can be typed back: use a word of `typed-time.weekly`.

refusal-time-unknown-word = I don't understand “{ $typed }” there. Try a time like `20:00`, `fri 8pm` or `in 2h`.
refusal-time-no-such-date = The calendar has no such day. Check the day and the month.
refusal-time-no-such-hour = The clock has no such time as “{ $typed }”. Try one like `20:00` or `8pm`.
refusal-time-wrong-weekday = That date is { $date }, which is not the weekday you typed. Correct one, or leave it out.
refusal-time-conflict = The parts of that time don't agree. Give one day and one time, as in `fri 8pm`.
refusal-time-which-night = That's ambiguous: it could be the night before that day, or the night after. Use `00:00` for the start of the day, or `24:00` for its end.
refusal-time-whose-day = That's ambiguous: it's another day in that time zone than in this server's. Give the date, as in `1 feb 8pm`, with the zone after it.
refusal-time-no-day = That needs a weekday too, as in `every fri 8pm` or `next fri 8pm`.
refusal-unknown-zone-name = I don't know the time zone “{ $typed }”. Try your country, a large city near you, or your offset from UTC.
refusal-which-zone = “{ $typed }” is ambiguous: it could be the time zone { $zones }. Type the one you mean, or a large city there.
refusal-quiet-unknown-word = I don't understand “{ $typed }” there. Type your quiet hours like `22-8`, with a large city after them if you wish.
choice-weekly = { $time }, every week

# The words that people type in a time, with commas between. English ones are always understood as
# well. Case, accents and hyphens do not matter. Semicolons divide a list into the groups named here.
#
# .yesterday: A word may be in several lists: "tonight" is both `today` and `night`.
# .this: Before or after a weekday. `next` is the first one after today.
# .every: `every` needs a weekday. `weekly` does not. `daily` is only for quiet hours.
# .weekdays: From Monday to Sunday. The usual names and their short forms are known already.
# .am: Parts of the day. With `am`, 12 is midnight. `noon` and `midnight` are times by themselves too.
# .at: Before and after an hour.
# .minutes-before: Before and after an hour: 15 minutes more; 30 more; 15 fewer; 30 fewer.
# .from: Before, within and after a range, as in "from 8 to 10".
# .the: Before a day of the month. `of` is before its month, `ordinal` after it, and `year` after a year.
# .numbers: From 1 up.
# .in: Before, within and after a length of time that lies ahead. `ago` is for one that has passed.
# .units: Seconds; minutes; quarters of an hour; half hours; hours; days; weeks; months; years.
# .zone: Beside a place, as in "Berlin time". `home-zone` names that of the language's own country.
# .american-zones: Eastern; Central; Mountain; Pacific. Their formal names are known already.
# .filler: Words that change nothing.
typed-time =
    .yesterday = yesterday, last night
    .today = today, tonight, tonite, later today, later tonight, tdy
    .tomorrow = tomorrow, tmrw, tmr, tmw, tomorow, tommorow, tommorrow, tomoz
    .day-after = day after tomorrow
    .now = now, right now
    .this = this
    .next = next, coming, this coming, upcoming
    .this-week = this week
    .next-week = next week
    .every = every, each, nights, evenings, mornings, afternoons
    .weekly = weekly, every week, each week
    .daily = every day, daily, everyday, every night, nightly
    .weekdays = ; tues; weds; thur, thurs; ; ;
    .every-weekday = mondays; tuesdays; wednesdays; thursdays; fridays; saturdays; sundays
    .am = { "" }
    .morning = morning, mornings, in the morning
    .daytime = { "" }
    .noon = noon, midday
    .afternoon = afternoon, afternoons, in the afternoon
    .evening = evening, evenings, eve, in the evening
    .night = night, nights, nite, at night, tonight, tonite, later tonight
    .midnight = midnight, midnite
    .at = at, @, around, about
    .oclock = o'clock, oclock, o clock, h, hrs
    .minutes-before = quarter past, a quarter past, quarter after; half past; quarter to, a quarter to;
    .minutes-after = ; and a half, thirty; ;
    .from = from, between, starting, starting at, starts, starts at
    .to = to, until, till, til, 'til, and, thru, through
    .until = { "" }
    .the = the, on, on the
    .of = of
    .ordinal = st, nd, rd, th
    .year = { "" }
    .numbers = one; two; three; four; five; six; seven; eight; nine; ten; eleven; twelve
    .in = in, in a, in an, in about, after
    .and = and
    .later = from now, later
    .ago = ago
    .units = ; ; quarter of an hour; half an hour, half hour; an hour; a day; wk, wks, a week; ;
    .zone = in, time, timezone, time zone, standard time, zone
    .home-zone = { "" }
    .american-zones = { "" }
    .filler = of, local time, server time, sharp
