"""Music and effects in a voice channel."""
