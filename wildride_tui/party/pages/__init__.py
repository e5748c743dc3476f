"""The party's shared screen."""
