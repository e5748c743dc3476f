"""From a file, however it was saved, to a checked model; and every fault with its line."""
