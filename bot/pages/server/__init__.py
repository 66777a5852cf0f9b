"""What a server's managers and moderators see."""
