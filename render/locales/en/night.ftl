### The standings of a night.

drawn-standings = Standings
drawn-podium = Final standings
drawn-more = and { $count } more
drawn-night-points = { $count ->
     [one] { $count } point
    *[other] { $count } points
    }
