"""Pure drawing: a board and a position in, styled cells out. Rich, not Textual."""
