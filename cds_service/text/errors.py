"""The one way in which taking a document apart fails."""


class UnreadableError(Exception):
    """The attachment holds no text that we can get at. The message says why, and holds none of its content."""
