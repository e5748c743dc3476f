"""What a guest may do in the lobby, at the seating and at a table."""
