"""What a control can ask for, and how that goes into a custom id."""
