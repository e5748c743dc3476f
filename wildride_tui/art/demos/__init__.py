"""Demos, drawn for the screen and as plain text."""
