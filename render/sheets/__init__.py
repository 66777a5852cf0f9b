"""The pictures that are not a table: results, standings and menus."""
