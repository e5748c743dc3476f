"""The race page, its parts, and the sources that it can show."""
