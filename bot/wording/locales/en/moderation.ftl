### For moderators. $role and $user are ids.

people-organisers = <@&{ $role }> has a moderator's powers over tables.
people-no-organisers = An organiser role has a moderator's powers over tables. This server has none.
people-pick-role = Organiser role
people-about-nicknames = With server nicknames only, names chosen in `/profile` aren't used here.
people-nicknames = { $is_on ->
     [yes] Server nicknames only: on
    *[no] Server nicknames only: off
    }
people-commands =
    `/remove` takes someone from the table in this channel
    `/bar` keeps someone from the bot in this server, until `/unbar`
    `/reset-leaderboard` starts a leaderboard afresh
    You can also start, set up or `/end` any table.
people-barred = **Barred ({ $count }):** { $names }
