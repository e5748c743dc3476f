"""Results and ratings that last from one game to the next."""
