"""Tables that guests share from their own terminals. Only `ssh` knows how they connect."""
