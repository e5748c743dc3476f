"""The score sheet, for a game played on cardboard."""
