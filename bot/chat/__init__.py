"""The Discord side: commands and clicks come in, and messages follow the tables."""
