"""A party: the terminal is the board, and each phone is a hand."""
