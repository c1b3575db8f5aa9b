# SPDX-License-Identifier: GPL-3.0-or-later
"""The bytes of a file or a pipe."""

import contextlib
import os
import stat
import tempfile
from pathlib import Path
from typing import Any, Iterator, Optional

from gnuradio.cudsp.cudsp_python import _input_file

STANDARD_STREAM = Path("-")
ENDLESS = 2**62  # bytes
PIECE_BYTES = 2**20
_READABLE = (stat.S_IFREG, stat.S_IFIFO, stat.S_IFSOCK)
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


def printable(text: object) -> str:
    """For C++, which takes no name that is not UTF-8."""
    return str(text).encode(errors="backslashreplace").decode()


class InputFile:
    """A pipe has no size, and forgets what lies before the offset that was last read."""

    def __init__(self, path: Path, descriptor: Optional[int] = None) -> None:
        self.path = path
        if descriptor is None:
            descriptor = descriptor_of(path, 0)
        with blamed(path):
            fd = os.open(path, os.O_RDONLY) if descriptor is None else os.dup(descriptor)
        try:
            self.status = os.fstat(fd)
            if stat.S_IFMT(self.status.st_mode) not in _READABLE:
                raise ValueError(f"{path} is not a regular file or a pipe")
            self.native = _input_file(printable(path), fd)
        finally:
            os.close(fd)
        self.size: Optional[int] = self.native.size

    def narrow(self, offset: int, size: int) -> None:
        self.native.narrow(offset, size)
        self.size = size

    def read(self, offset: int, size: int, least: Optional[int] = None) -> bytes:
        """Up to `size` bytes. Fewer than `least`, by default `size`, means the end."""
        return self.native.peek(min(offset, ENDLESS), size, size if least is None else least)


def spooled(path: Path, stream: Any) -> InputFile:
    """A temporary file of the stream's bytes, which goes by the name of `path`."""
    with tempfile.TemporaryFile() as file:
        while piece := stream.read(PIECE_BYTES):
            with blamed(Path(tempfile.gettempdir())):
                file.write(piece)
        file.seek(0)
        return InputFile(path, file.fileno())
