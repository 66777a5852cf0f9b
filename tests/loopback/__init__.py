"""A stand-in for Discord on 127.0.0.1, and tests of the real bot process against it."""
