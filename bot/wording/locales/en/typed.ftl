### Typing a number or a length of time.

## More words that people type, with commas between. The usual names of units are known already.

typed-seconds = s, sec, secs
typed-minutes = m, min, mins
typed-hours = h, hr, hrs
typed-days = d
typed-not-set = none, unset, off, no

## What may be typed, within a sentence. $low and $high read like "30 seconds".

allowed-time = a time from { $low } to { $high }
allowed-or-unset = { $allowed }, or “{ value-not-set }”

## $typed is what they typed.

refusal-no-unit = I can't tell if “{ $typed }” means hours, minutes or seconds. Give each number its unit, as in “{ $example }”.
refusal-unclear-number = I can't tell if the mark in “{ $typed }” is for thousands or a fraction. Type a whole number, in digits only.
