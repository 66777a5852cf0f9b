"""What a night is and how it changes: pure functions. It sits above its tables."""
