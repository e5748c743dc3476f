"""Going over a finished game: the chance of winning, and the choices that cost most."""
