"""Downforce: Wild Ride in a terminal."""

__version__ = "0.1.0"
