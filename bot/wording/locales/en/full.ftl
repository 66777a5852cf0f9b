### For someone who finds a table full. These sentences are said one after another.

full-table = Sorry! Every seat is taken, as this table has room for { $count }.
full-watch = You're welcome to watch.
full-night = A night has room for everyone, at several tables.
full-night-outside-thread = A night has room for everyone: type `/night` outside this thread.
full-another-table = You can open another table with `/play`.
full-button-night = Hold a night
