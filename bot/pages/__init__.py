"""What each message shows for a table as it stands, as a `Page`. No I/O, and no Discord."""
