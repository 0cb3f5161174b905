"""The ways in which a picture fails to become a puzzle."""

from nonoroom.puzzle.errors import PuzzleError


class ImageError(PuzzleError):
    """The bytes are no image that can be read, or one that passes a limit."""


class NoGoodPuzzle(PuzzleError):
    """The image was read, but gives no puzzle worth solving. The message says what might."""


class BatchError(PuzzleError):
    """A batch file, or the server that draws a batch's images, cannot be used."""
