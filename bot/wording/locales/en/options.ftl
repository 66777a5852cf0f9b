### Options. A label heads a menu or a form, in at most 45 characters. A help text also describes
### a slash command's option, in at most 100 with `described-with-default` around it.
### Aim for 60: see the budget in commands.ftl.

## The options of every table

option-players = Players
    .help = How many seats; AI players fill the empty ones
option-skill = AI skill
    .help = How well the AI players play
    .easy = easy
    .medium = medium
    .hard = hard
option-turn_time = Turn time
    .help = Seconds before an AI covers an idle player
option-invite_only = Invitation only
    .help = Only invited friends can join
option-music = Music
    .help = Play music in the host's voice channel
option-sound = Sound
    .help = Play sound effects in the host's voice channel

## Any option, and its value

setting = { $label }: { $value }
value-on = on
value-off = off
value-not-set = not set
explained = **{ $label }**: { $help }
described-with-default = { $help } (usually { $usual })
# A button that opens a form. $label is the option's label, and $lowered the same in small letters.
type-a-number = Other { $lowered }…
allowed-number = a whole number from { $low } to { $high }
# As Discord's own menu for a slash command calls them.
allowed-switch = True or False

duration-days = { $count ->
     [one] { $count } day
    *[other] { $count } days
    }
duration-hours = { $count ->
     [one] { $count } hour
    *[other] { $count } hours
    }
duration-minutes = { $count ->
     [one] { $count } minute
    *[other] { $count } minutes
    }
duration-seconds = { $count ->
     [one] { $count } second
    *[other] { $count } seconds
    }
