"""From an image to a puzzle."""
