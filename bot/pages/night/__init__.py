"""A night's sign-up, standings and notices."""
