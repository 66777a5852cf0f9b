"""What a server's managers and moderators can do."""
