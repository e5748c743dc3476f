"""The pages on which puzzles are chosen and solved."""
