"""One seat's view of a game, drawn as a picture."""
