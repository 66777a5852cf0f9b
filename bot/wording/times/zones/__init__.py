"""Time zones as people type them: places, common names and offsets."""
