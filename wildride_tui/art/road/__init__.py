"""The road and all that is on it, drawn one way for the whole track and the close-up."""
