"""One module for each game, named after its id. `render.table.Scene` says what it holds."""
