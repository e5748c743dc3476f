"""Guests in a browser: the same lobby and tables, on the page that a party's phones have."""
