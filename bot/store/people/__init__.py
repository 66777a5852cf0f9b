"""What people and servers have chosen, and who is kept out."""
