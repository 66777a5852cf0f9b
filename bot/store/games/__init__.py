"""Tables, nights and daily deals, and their results."""
