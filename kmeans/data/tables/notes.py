"""What the reader tells a visitor about a file."""

from collections.abc import Iterable

from kmeans.i18n import _

EXCERPT_LENGTH = 60


class Note:
    """A sentence that is translated when shown, as the language can change after an upload.

    A warning means that the numbers may not be what the file's author meant.
    """

    def __init__(self, message: str, *, warning: bool = False, **values: object) -> None:
        self.message = message
        self.warning = warning
        self.values = values

    def __str__(self) -> str:
        return _(self.message).format(**self.values)

    def __repr__(self) -> str:
        return f"Note({str(self)!r}, warning={self.warning})"


def excerpt(texts: Iterable[str]) -> str:
    """Cells or names as a list short enough to quote."""
    joined = ", ".join(filter(None, texts))
    return joined if len(joined) <= EXCERPT_LENGTH else joined[:EXCERPT_LENGTH] + "…"
