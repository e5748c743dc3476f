"""All that is said to a player. No drawing, so that a mode with no screen can use it."""
