"""The road pulled straight, where spaces can be counted: on screen, and on paper."""
