"""How a person, or a server, likes to play."""
