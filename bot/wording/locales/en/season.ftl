### /season. $season is such as "January 2027", and $names a list. $channel and $role are ids.

command-season = See this season's table across all games, and your place in it

season-heading = Season: { $season }
# These three are drawn in the picture too, which has room for about 20 letters.
season-days-left = { $count ->
     [1] Last day
    *[other] { $count } days left
    }
season-final = Final standings
season-counting = Being counted
season-empty = Nobody has points yet. Play `/daily` to be the first.
season-none-of-yours = You have no points yet. `/daily` is the quickest start.
season-off = Seasons are off in this server. A manager can turn them on in `/settings`.
season-line = { $name }: { season-points }
season-points = { $count ->
     [one] { $count } point
    *[other] { $count } points
    }
season-yours = You: place { $place } of { $field }, { season-points }
season-yours-unplaced = You: { season-points }
# $sum is such as "60 + 40 = 100".
season-earned = { $source }: { $sum }
season-source =
    .night = Nights
    .daily = Daily deals
    .game = People beaten
# Each should fit a line of a phone, which is about 45 letters.
season-rule =
    .night = Best { $best } nights: { $least }+ points each, by place
    .daily = Best { $best } daily deals: { $least }+, by place at midnight
    .game = Best { $best } people beaten in rated games: { $least }–{ $most }
season-champions = { $count ->
     [1] 👑 Champion: { $names }
    *[other] 👑 Champions: { $names }
    }
season-last-champions = { $count ->
     [1] 👑 Last champion: { $names } ({ $season })
    *[other] 👑 Last champions: { $names } ({ $season })
    }
season-role-not-given = The champion's role couldn't be given. A manager can see why in `/settings`.
season-button-earlier = Earlier seasons
season-button-present = This season
season-button-export = Export

## The exported file

season-exported = The standings of { $season }, for a spreadsheet.
season-column =
    .place = Place
    .name = Name
    .username = Username
    .points = Points

## In /stats and /leaderboard. $seasons is a list of the latest few.

stats-titles = 👑 Season titles: { $count } ({ $seasons })
command-leaderboard-people-only = Count only games between people, and not those against the AI
leaderboard-between-people = Games between people only
leaderboard-button-people = People only
leaderboard-button-all = With AI too
leaderboard-empty-of-people = Nobody is on this leaderboard yet. Finish a game against a friend to be the first.

## In /settings. $time is a date and time.

settings-section-seasons = Seasons
season-length = { $months ->
     [0] Off
     [1] One month
    *[other] Three months
    }
season-settings-off = Seasons are off. Points and titles that were already won are kept.
season-settings-ends = This season ends at midnight, { $zone }: { $time }.
season-settings-zone = The time zone is under **{ settings-section-nights }**.
season-settings-posted = The podium is posted in <#{ $channel }>.
season-settings-not-posted = The podium isn't posted.
season-settings-role = <@&{ $role }> moves to each new champion.
season-settings-no-role = A role can move to each new champion.
season-role-how = I need Manage Roles for that: in Server Settings, under Roles, turn it on for my role, and drag my role above the champion's.
season-pick-channel = Post the podium in…
season-pick-role = Champion's role
season-button-no-role = No role

## Refusals

refusal-no-such-season = This server has no such season. Type `/season` for the present one.
refusal-podium-cannot-post = I can't post in <#{ $channel }>. Let me see it, send messages and read its history, or pick another channel.
refusal-champion-role = { $trouble ->
     [automatic] Nobody can give <@&{ $role }> by hand. Pick a role that you made yourself.
     [powers] <@&{ $role }> carries moderating powers, in the server, in a channel or as the organiser role, so I won't give it. Pick a role that has none.
     [call] <@&{ $role }> is the role that calls for players, which people give themselves. Pick another.
     [manager] You couldn't give <@&{ $role }> by hand. That takes Manage Roles, and a role of yours above it.
     [namer] Whoever picked <@&{ $role }> can't give it any more, so neither will I. A manager who can must pick it again.
    *[bot] I can't give <@&{ $role }>. { season-role-how }
    }
