"""How long every command takes, and how long it stalls the event loop."""
