"""Where a board's road lies on the page. One description gives both the picture and the track.

Lengths are in units: a lane is 1 wide, a space on a straight is 2 long, and y grows downwards.
"""
