"""The lab without a browser. A bot runs with your rights, like any script."""

SITE = "http://127.0.0.1:7626/"  # Where `make play` serves the game.
