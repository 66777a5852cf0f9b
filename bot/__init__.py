"""Tables, storage, Discord and the command line."""
