"""The real bot in a simulated Discord. All use of simcord by tests goes through here."""
