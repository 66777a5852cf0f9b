### /settings. $game is a game's title.

settings-heading = House rules
    .note = For the whole server. Open tables keep their options, but follow the language and the rule on names.
settings-section-games = Games
settings-section-people = People
settings-start-anywhere = { $threads ->
     [yes] Games start in any channel, each in its own thread.
    *[no] Games start in any channel.
    }
settings-start-in = { $threads ->
     [yes] Games start in { $channels }, each in its own thread.
    *[no] Games start in { $channels }.
    }
settings-pick-channels = Channels for games
settings-allow-anywhere = Allow every channel
settings-threads = { $is_on ->
     [yes] A thread for each game: on
    *[no] A thread for each game: off
    }
settings-pick-game = Default options

## After a game's title

settings-standard = standard options
# Said where there is no room to list them.
settings-changed = { $count ->
     [one] { $count } option changed
    *[other] { $count } options changed
    }

## One game's defaults

settings-defaults-heading = House rules: { $game }
    .note = New tables begin with these. A host can change them.
settings-reset = Reset this game
settings-done = Back to house rules
