"""The host's side: running the server, and giving it orders while it runs."""
