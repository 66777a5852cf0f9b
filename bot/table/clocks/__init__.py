"""What happens when nobody does anything, and which time counts."""
