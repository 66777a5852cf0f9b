"""Before the deal: opening a table, setting it up and inviting people."""
