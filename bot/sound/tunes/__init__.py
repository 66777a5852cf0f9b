"""The background music: a module for each game, whose `SCORE` is played as a loop."""
