"""The whole board from above, with its scenery. `art.diagram` puts a scene on it."""
