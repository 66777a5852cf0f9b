### /stats and /leaderboard. $game is a game's title.

## Parts of the messages below

stats-level = { $level ->
     [easy] Easy
     [medium] Medium
    *[hard] Hard
    }
stats-games = { $played ->
     [one] { $played } game
    *[other] { $played } games
    }
stats-record = { $won ->
     [one] { $won } win in { stats-games }
    *[other] { $won } wins in { stats-games }
    }

## A player's card

stats-heading = { $name }'s card
stats-of-dm = Games outside servers' standings; each server has its own
stats-of-server = Games in this server
stats-none-of-yours = You have no results here yet. Finish a game with `/play`, and look again.
stats-none-of-theirs = { $name } has no results to show here.
stats-only-your-own = Here I can show only your own card. To see someone else's, ask in a server that has Card Night.
# $outcomes is the words below, with commas between them.
stats-lately = **Lately:** { $outcomes }.
stats-outcome-won = won
stats-outcome-lost = lost
stats-outcome-drawn = drew
stats-never-met = You and { $name } haven't played against each other here yet.
stats-head-to-head = { $neither ->
     [0] **Head to head:** in { stats-games }, you won { $won } and { $name } won { $lost }.
    *[other] **Head to head:** in { stats-games }, you won { $won }, { $name } won { $lost } and { $neither } went to neither.
    }

## Its picture. A column has room for about 7 letters, and a tile for about 14.

stats-column =
    .game = Game
    .played = Played
    .won = Won
    .streak = Streak
    .best = Best
    .rating = Rating
stats-tile-all = All wins
stats-tile-level = Wins v { stats-level }
stats-tile-wins = { $won } of { $played }

## The picture in words

stats-game = { $game }: { stats-record }, streak { $streak }, best { $best }.
stats-game-rated = { $game }: { stats-record }, streak { $streak }, best { $best }, rated { $rating }.
stats-against = Against { stats-level }: { stats-record }.
stats-in-all = In all: { stats-record }.

## A leaderboard

leaderboard-heading = { $game } leaderboard
leaderboard-by-rating = By rating: stronger opponents count for more
leaderboard-by-wins = By wins, since it's all luck
leaderboard-reader = { $name } (you)
leaderboard-empty = Nobody is on this leaderboard yet. Finish a game with `/play` to be the first.
leaderboard-hidden = You're off every leaderboard, and only you can see your stats.
leaderboard-pick-game = Pick a game
leaderboard-hide-me = Leave me off
leaderboard-show-me = List me again
