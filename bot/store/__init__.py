"""Everything that is saved. All SQL lives in this package."""
