"""What people can ask for: a file for each feature, with its commands and its buttons together."""
