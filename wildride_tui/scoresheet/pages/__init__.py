"""The score sheet's pages: the sheet itself, and a short list for each part of it."""
