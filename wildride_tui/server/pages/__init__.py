"""The pages that only guests see."""
