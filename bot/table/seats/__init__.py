"""Who sits where, and how people come and go."""
