"""Text in any script, as sprites."""
