"""The rules demos: their menu, their player and the sandbox."""
