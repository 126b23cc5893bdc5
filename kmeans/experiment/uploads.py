"""Visitors' files. They outlast a reload or a lost connection, within a bound on memory."""

from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from hashlib import sha256
from threading import RLock
from time import monotonic

MARK_LENGTH = 12
KEPT_SECONDS = 3600
UPLOAD_BYTES = 512 * 2**20
# Back can return to an earlier file, but nobody's old files may push out a classmate's only one.
FILES_EACH = 4


class Upload:
    """A link holds only the `mark`, which tells the same file again but can't fetch it."""

    def __init__(self, name: str, content: bytes) -> None:
        self.name = name
        self.content: bytes | None = content
        self.digest: str | None = sha256(content).hexdigest()
        self.mark = self.digest[:MARK_LENGTH]

    @classmethod
    def missing(cls, mark: str) -> "Upload":
        upload = cls("", b"")
        upload.forget()
        upload.mark = mark
        return upload

    def forget(self) -> None:
        """Frees the bytes, whoever still holds this object."""
        self.content = self.digest = None

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Upload) and self.mark == other.mark

    def __hash__(self) -> int:
        return hash(self.mark)


class Uploads:
    """Each owner's files, kept while she is here and for an hour after she has gone."""

    def __init__(self, budget: int = UPLOAD_BYTES, clock: Callable[[], float] = monotonic) -> None:
        self._budget, self._clock, self._lock = budget, clock, RLock()
        self._files: dict[tuple[str, str], Upload] = {}  # by owner and mark, last used last
        self._seen: dict[str, float] = {}
        self._connections: Counter[str] = Counter()

    def keep(self, owner: str, upload: Upload) -> None:
        with self._lock:
            if self._files.get((owner, upload.mark), upload) is not upload:
                self._drop((owner, upload.mark))
            self._files[owner, upload.mark] = upload
            self.find(owner, upload.mark)
            for key in [key for key in self._files if key[0] == owner][:-FILES_EACH]:
                self._drop(key)
            absent_first = sorted(self._files, key=lambda key: key[0] in self._connections)
            while self._bytes() > self._budget:
                self._drop(absent_first.pop(0))

    def find(self, owner: str, mark: str) -> Upload:
        """The file, or one without content if this owner has none with the mark."""
        with self._lock:
            if (upload := self._files.pop((owner, mark), None)) is None:
                return Upload.missing(mark)
            self._files[owner, mark], self._seen[owner] = upload, self._clock()
            return upload

    @contextmanager
    def connected(self, owner: str) -> Iterator[None]:
        with self._lock:
            self._connections += Counter([owner])
        try:
            yield
        finally:
            with self._lock:
                self._connections -= Counter([owner])
                self._seen[owner] = self._clock()

    def expire(self) -> None:
        with self._lock:
            since = self._clock() - KEPT_SECONDS
            self._seen = {owner: time for owner, time in self._seen.items() if time > since}
            owners = self._seen.keys() | self._connections.keys()
            for key in [key for key in self._files if key[0] not in owners]:
                self._drop(key)

    def _bytes(self) -> int:
        return sum(len(upload.content or b"") for upload in self._files.values())

    def _drop(self, key: tuple[str, str]) -> None:
        self._files.pop(key).forget()
