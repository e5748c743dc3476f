"""The demos on screen: their menu, their player and the sandbox."""
