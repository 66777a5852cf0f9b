"""What someone asks to see of their own: profile, games, stats and help."""
