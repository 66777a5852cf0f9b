"""What is done in a game: moves, hints and reactions."""
