"""The daily deal's board and result."""
