"""`python -m lab`: a class's marking and tournament in a terminal."""

from lab.terminal.classroom import main

main()
