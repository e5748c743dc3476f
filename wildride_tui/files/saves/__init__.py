"""Saved games: the format, and the files on disk."""
