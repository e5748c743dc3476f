"""Puzzles: one turn, one goal, and one card that meets it. Each is an ordinary demo."""
