"""Plain mode for guests: the lobby and the tables in lines of text. It knows no transport."""
