"""Tables that guests share. Only `ssh` and `browser` know how they connect."""
