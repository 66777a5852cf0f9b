"""Who someone is now, and what they may do."""
