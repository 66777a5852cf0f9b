## On the rail, while everyone picks cards at once. $count is a number of people.

drawn-choosing = { $count } still choosing
drawn-chosen = All have chosen
