"""The whole board from above, with its scenery."""
