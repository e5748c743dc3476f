"""Bots that users write: loading one from its file, and keeping its mistakes from the game."""
