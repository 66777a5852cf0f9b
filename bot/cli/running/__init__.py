"""`cardnight run`: the life of a running bot."""
