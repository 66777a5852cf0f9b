"""`/night`, and a night's messages, threads and event in Discord."""
