"""What storage raises."""


class StorageError(Exception):
    """The database could not do its job. After a write, its outcome may be unknown."""


class Elsewhere(Exception):
    """Another node has this room."""

    def __init__(self, node_id: str, url: str) -> None:
        super().__init__(url)
        self.node_id, self.url = node_id, url
