"""What is shown round the board: numbers, cards and notices."""
