"""Clues, grids and palettes. Pure: no clock, loop or storage."""
