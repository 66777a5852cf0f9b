"""What lies on a table: cards, hands, seats and their tags."""
