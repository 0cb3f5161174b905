"""Puzzle files: one module a format, behind `reading` and `writing`."""
