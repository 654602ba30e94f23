"""One visit: what is on the board, when it moves, and what gets saved."""
