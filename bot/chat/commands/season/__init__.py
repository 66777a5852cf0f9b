"""`/season`, its settings, and what Discord is asked to do as a season ends."""
