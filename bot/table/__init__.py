"""What a table is and how it changes: lobby, seats, turns and deadlines. No I/O, and no clock.

A `Table` is immutable. `lobby`, `play`, `seating` and `deadlines` hold pure functions from one
table to the next, and `bot.runtime.games.tables` is the one way to make such a change last.
"""
