"""Finding the scenes and rules that answer a question put in a player's own words."""
