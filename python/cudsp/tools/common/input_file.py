# SPDX-License-Identifier: GPL-3.0-or-later
"""The bytes of a file or a pipe."""

import contextlib
import os
import select
import stat
import tempfile
import weakref
from pathlib import Path
from typing import Callable, Iterable, Iterator, Optional

STANDARD_STREAM = Path("-")
PIPE_BYTES = 2**16
_MOST_LINKS = 40  # as in Linux


def descriptor_of(path: Path, standard: int) -> Optional[int]:
    """The open descriptor that -, /dev/stdout or /dev/fd/3 stands for.

    Opening such a name anew would forget the shell's >>, and the place in the file.
    """
    if path == STANDARD_STREAM:
        return standard
    for _ in range(_MOST_LINKS):
        if not path.is_symlink():
            break
        if os.path.realpath(path.parent) == os.path.realpath("/dev/fd"):
            return int(path.name)
        path = path.parent / os.readlink(path)
    return None


@contextlib.contextmanager
def blamed(path: Path) -> Iterator[None]:
    """Makes errors name the path that the user gave."""
    try:
        yield
    except OSError as error:
        raise OSError(error.errno, error.strerror, str(path)) from None


class HeldBytes:
    """Reads a stream by offsets. It forgets what lies before the offset that was last read."""

    def __init__(self) -> None:
        self._held, self._taken = bytearray(), 0

    def read(self, take: Callable[[], bytes], offset: int, size: int,
             least: Optional[int]) -> bytes:
        """`take` gives the stream's next bytes, and none at its end."""
        while True:
            del self._held[:max(0, offset - (self._taken - len(self._held)))]
            if self._taken >= offset + (size if least is None else least):
                break
            if not (more := take()):
                break
            self._held += more
            self._taken += len(more)
        return bytes(self._held[:size])


class InputFile:
    """A pipe has no size, and forgets what lies before the offset that was last read."""

    def __init__(self, path: Path, descriptor: Optional[int] = None) -> None:
        self.path = path
        if descriptor is None:
            descriptor = descriptor_of(path, 0)
        with blamed(path):
            self._fd = os.open(path, os.O_RDONLY) if descriptor is None else os.dup(descriptor)
        weakref.finalize(self, os.close, self._fd)
        self.status = os.fstat(self._fd)
        self.size: Optional[int] = None
        if stat.S_ISREG(self.status.st_mode):
            self._start = os.lseek(self._fd, 0, os.SEEK_CUR)
            self.size = self.status.st_size - self._start
        elif not stat.S_ISFIFO(self.status.st_mode) and not stat.S_ISSOCK(self.status.st_mode):
            raise ValueError(f"{path} is not a regular file or a pipe")
        self.abandoned = False  # once set, a read no longer waits for a pipe
        self._held = HeldBytes()

    def narrow(self, offset: int, size: int) -> None:
        self._start, self.size = self._start + offset, size

    def read(self, offset: int, size: int, least: Optional[int] = None) -> bytes:
        """Up to `size` bytes. Fewer than `least`, by default `size`, means the end."""
        with blamed(self.path):
            if self.size is None:
                return self._held.read(self._take, offset, size, least)
            size = min(size, self.size - offset)
            return os.pread(self._fd, size, self._start + offset) if size > 0 else b""

    def _take(self) -> bytes:
        while not select.select([self._fd], [], [], 0.05)[0]:
            if self.abandoned:
                return b""
        return os.read(self._fd, PIPE_BYTES)


def spooled(path: Path, pieces: Iterable[bytes]) -> InputFile:
    """A temporary file of the pieces, which goes by the name of `path`."""
    with tempfile.TemporaryFile() as file:
        for piece in pieces:
            with blamed(Path(tempfile.gettempdir())):
                file.write(piece)
        file.seek(0)
        return InputFile(path, file.fileno())
