"""A teacher's work on many bots, the same in the page and in a terminal."""
