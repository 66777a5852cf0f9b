"""The life of a table: lobby, seats, turns and timers. Nothing here knows of Discord.

A `Table` is immutable. `lobby`, `play`, `seating` and `deadlines` hold pure functions from one
table to the next, and `Tables.change` is the one way to make such a change last.
"""
