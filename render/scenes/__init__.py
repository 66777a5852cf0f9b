"""The scenes of our own games. Each game's pack names its own."""
