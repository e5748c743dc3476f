"""The pages that lead to a game."""
