"""The server's tables: who sits at them, their games, and what is kept of both."""
