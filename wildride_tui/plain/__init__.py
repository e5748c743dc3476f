"""Plain mode: the whole game as lines of text with typed answers. docs/plain.md is its manual."""
