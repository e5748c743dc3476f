"""Board files: the format, the way from it to a Board, and where boards are found."""
