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

## Commands. Discord allows 100 characters for each description.

command-moderate = Moderators: see who is barred, and allow only server nicknames
command-remove = Moderators: remove someone from the table in this channel
command-bar = Moderators: bar someone from Card Night in this server
command-unbar = Moderators: let someone who is barred play again
command-reset-leaderboard = Moderators: start a leaderboard afresh
    .game = Which game; by default all of them
moderation-whom = Which member
moderation-removed = <@{ $user }> is off this table, and stays out unless its host invites them.
moderation-barred = <@{ $user }> is barred here, and off this server's tables. `/unbar` undoes it.
moderation-unbarred = <@{ $user }> can play here again.
moderation-not-barred = <@{ $user }> isn't barred. `/moderate` shows who is.
stats-not-a-member = That person isn't in this server, so their stats aren't shown here.

## Resetting a leaderboard

reset-one = Reset the { $game } leaderboard?
reset-all = Reset all of this server's leaderboards?
reset-about = Places and ratings start afresh. Everyone keeps their own games, wins and streaks. **It can't be undone.**
reset-confirm = Reset leaderboard
reset-cancel = Cancel
reset-done = Done. The next game starts the new leaderboard.
reset-kept = Nothing was reset.
