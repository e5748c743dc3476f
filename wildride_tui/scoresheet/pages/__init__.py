"""The score sheet's pages: the sheet itself, and a short list for each part of it."""

from wildride_tui.scoresheet.pages.sheet import first_page

__all__ = ["first_page"]
