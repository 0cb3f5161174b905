"""The error for anything that is wrong with storage."""


class StorageError(Exception):
    """The database could not do its job. After a write, its outcome may be unknown."""
