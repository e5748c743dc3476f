"""One running game: who sits where, undo, autosave, bots' turns and subscribers. No widgets."""
