"""The error for anything that is wrong with a puzzle."""


class PuzzleError(ValueError):
    """A puzzle cannot be read or used. The message says why, in words meant for its author."""
