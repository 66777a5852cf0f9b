### The buttons of a table, which other messages name too. A phone shows about 20 characters.

button-join = Join
button-start = Start
button-leave = Leave
button-setup = Setup
button-just-us = Just us
button-rules = Rules
button-accept = Accept
button-decline = Decline
button-start-anyway = Start without them
button-my-hand = My hand
button-refresh = Refresh
button-hint = Hint
button-next-hand = Next hand
button-come-back = I'm back
button-replace = Give seat to AI
button-resume = Resume
button-rematch = Rematch
button-another-game = Another game
button-replay = Replay
button-record = Record
button-to-table = Go to the table
button-new-thread = Play in a new thread
