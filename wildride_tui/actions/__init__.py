"""What a person may do outside the race itself, listed once for every front end."""
