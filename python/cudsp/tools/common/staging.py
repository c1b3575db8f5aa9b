# SPDX-License-Identifier: GPL-3.0-or-later
"""Output files that get their names only at the end of a run."""

import contextlib
import filecmp
import hashlib
import os
import secrets
import select
import shutil
import stat
import sys
from pathlib import Path
from typing import Any, Callable, Iterable, List, Optional, Sequence, Tuple

from . import copy_names
from .command import uninterrupted, warn
from .input_file import blamed, descriptor_of

# An extended attribute that tells a later run what wrote the file: a command's hash, or _LIVE.
_MARK, _LIVE = "user.cudsp.outputs", "live"


def _status(path: Path, standard: int) -> Optional[os.stat_result]:
    descriptor = descriptor_of(path, standard)
    with blamed(path), contextlib.suppress(FileNotFoundError):
        return os.stat(path if descriptor is None else descriptor)
    return None


def _same_file(one: Optional[os.stat_result], other: Optional[os.stat_result]) -> bool:
    return one is not None and other is not None and os.path.samestat(one, other)


class StagedFile:
    """A stream is written in place: a device, a pipe, or a descriptor that the shell opened."""

    def __init__(self, path: Path, hint: str, token: str) -> None:
        self.path, self.hint, self.token = path, hint, token
        self.target = Path(os.path.realpath(path))
        self.earlier = _status(path, 1)
        self.is_stdout = _same_file(self.earlier, _status(Path("/dev/stdout"), 1))
        self._descriptor = 1 if self.is_stdout else descriptor_of(path, 1)
        self.is_stream = self._descriptor is not None or (
            self.earlier is not None and not stat.S_ISREG(self.earlier.st_mode))
        self.is_precious = False  # its samples cannot be had again
        self.partial = copy_names.partial(self.target, token)
        self.stop_writer: Callable[[], Any] = lambda: None  # which has a descriptor of its own
        self._file: Any = None

    def open(self) -> None:
        with blamed(self.path):
            if self.is_stream:
                fd = self._descriptor
                self._file = open(os.open(self.path, os.O_WRONLY) if fd is None else os.dup(fd),
                                  "wb", buffering=0)
                if fd is None:  # so that a write to a full pipe can be given up
                    os.set_blocking(self.fileno(), False)
            elif self.earlier is None:
                self._file = open(self.partial, "xb", buffering=0)
            else:
                self._open_like(self.earlier)

    def _open_like(self, earlier: os.stat_result) -> None:
        # access() alone would let root replace a file that was protected on purpose.
        if not earlier.st_mode & 0o222 or not os.access(self.target, os.W_OK):
            raise ValueError(f"{self.path} is read-only; change its mode or the name")
        self._file = open(self.partial, "xb", buffering=0,
                          opener=lambda name, flags: os.open(name, flags, 0o600))
        for owner in ((-1, earlier.st_gid), (earlier.st_uid, -1)):
            with contextlib.suppress(OSError):  # only root can give a file away
                os.chown(self.partial, *owner)
        with contextlib.suppress(OSError):  # FAT has no modes
            shutil.copystat(self.target, self.partial)

    def write(self, data: Any) -> None:
        left = memoryview(data).cast("B") if len(data) else b""
        with blamed(self.path):
            while left:
                written = self._file.write(left)
                if written is None:  # the pipe came to us non-blocking
                    select.select([], [self._file], [])
                left = left[written:]

    def fileno(self) -> int:
        return int(self._file.fileno())

    def size(self) -> int:
        return os.fstat(self.fileno()).st_size

    def truncate(self, size: int) -> None:
        with blamed(self.path):
            self._file.truncate(size)
            self._file.seek(size)

    def write_start(self, start: bytes) -> None:
        with blamed(self.path):
            done = 0
            while done < len(start):
                done += os.pwrite(self.fileno(), start[done:], done)

    def rewrite_json(self, text: bytes) -> None:
        """Room is first taken with spaces, so that a full disk leaves the old text valid."""
        self.write(b" " * (len(text) - self.size()))
        self.write_start(text.ljust(self.size()))
        self.truncate(len(text))

    def close(self) -> None:
        self.stop_writer()
        with blamed(self.path):
            self._file.close()

    def mark(self, writer: str) -> None:
        with contextlib.suppress(OSError):  # not every file system has extended attributes
            os.setxattr(self.partial, _MARK,
                        f"{writer} {self.partial.stat().st_mtime_ns}".encode())

    def _replaces_work_of(self, writer: str) -> bool:
        try:
            unchanged = f"{writer} {self.target.stat().st_mtime_ns}".encode()
            return os.getxattr(self.target, _MARK) == unchanged
        except OSError:
            return False

    def has_its_name(self) -> bool:
        return _same_file(_status(self.target, 1), os.fstat(self.fileno()))

    def must_spare_earlier(self, command: str) -> bool:
        return (self.is_precious or self._replaces_work_of(_LIVE)
                or bool(self.hint) and not self._replaces_work_of(command))

    def replaces_data(self) -> bool:
        return (self.target.is_file() and self.target.stat().st_size > 0
                and not filecmp.cmp(self.target, self.partial, shallow=False))

    def discard(self) -> None:
        with contextlib.suppress(OSError):
            if self._file:
                self.close()
        if not self.is_precious:
            with contextlib.suppress(OSError):
                self.partial.unlink()
        elif self.partial.exists():
            warn(f"{self.path} is left as {self.partial}")


class Staging:
    """Publishes its files if the `with` block ends well. Otherwise it calls `rescue`, and
    removes the files that are neither published nor precious."""

    def __init__(self, inputs: Iterable[Path] = ()) -> None:
        self._inputs = [_status(path, 0) for path in inputs]
        self._files: List[StagedFile] = []
        self._renames: Optional[List[Tuple[StagedFile, Path, Path]]] = None
        self._notes: List[str] = []
        self.rescue: Callable[[], None] = lambda: None

    def show(self, text: str) -> None:
        """Prints a result where it does not mingle with an output."""
        is_taken = any(file.is_stdout for file in self._files)
        print(text, file=sys.stderr if is_taken else sys.stdout, flush=True)

    def create(self, path: Path, hint: str = "") -> StagedFile:
        """A `hint` says that the name may have been meant as an input. Its data are kept."""
        return self.create_together([path], hint)[0]

    def create_together(self, paths: Sequence[Path], hint: str = "") -> List[StagedFile]:
        """Files that make sense only together, and so always get the same ending."""
        token = secrets.token_hex(4)
        return [self._add(StagedFile(path, hint, token)) for path in paths]

    def _add(self, new: StagedFile) -> StagedFile:
        path, mode = new.path, new.earlier.st_mode if new.earlier else 0
        is_input = any(_same_file(new.earlier, one) for one in self._inputs)
        if is_input and not stat.S_ISSOCK(mode):
            raise ValueError(f"{path} is an input, and would be overwritten")
        for file in self._files:
            if not stat.S_ISCHR(mode) and (_same_file(new.earlier, file.earlier)
                                           or new.target == file.target):
                raise ValueError(f"{path} is named as an output twice")
        self._files.append(new)
        new.open()
        return new

    def _plan(self) -> None:
        files = [file for file in self._files if not file.is_stream]
        # A rerun has the same outputs, whatever its other options are.
        command = hashlib.sha256(repr([file.target for file in files]).encode()).hexdigest()
        tokens = {file.token for file in files if file.must_spare_earlier(command)}
        spared = [file for file in files if file.token in tokens]  # those made with them too
        if not any(file.replaces_data() for file in spared):
            spared = []
        names = copy_names.numbered([file.target for file in spared])
        asides = [(file, file.target, name) for file, name in zip(spared, names)
                  if file.target.is_file()]
        for file in files:
            if file.is_precious or file.hint:
                file.mark(_LIVE if file.is_precious else command)
        self._notes = [f"the earlier {file.path} is kept as {name.name}{file.hint}"
                       for file, _, name in asides]
        self._renames = [*asides, *((file, file.partial, file.target) for file in files)]

    def publish(self) -> None:
        for file in self._files:
            file.close()
        self.give_names()

    def give_names(self) -> None:
        """A second call does what the first left undone."""
        if self._renames is None:
            self._plan()
        with uninterrupted():
            while self._renames:
                file, old, new = self._renames[0]
                with blamed(file.path):
                    os.replace(old, new)
                    del self._renames[0]
        while self._notes:
            warn(self._notes.pop(0))

    def take_names_back(self) -> None:
        """For files that grow again after give_names(), unless one has been moved."""
        files = [file for file in self._files if not file.is_stream]
        if self._renames == [] and all(file.has_its_name() for file in files):
            self._renames = None
            for file in files:
                with blamed(file.path):
                    os.replace(file.target, file.partial)

    def __enter__(self) -> "Staging":
        return self

    def __exit__(self, failure: Any, *_: Any) -> None:
        try:
            if failure is None:
                self.publish()
            else:
                try:
                    self.rescue()
                except KeyboardInterrupt:  # it came just now, and no later signal raises
                    self.rescue()
        finally:
            self.discard()

    def discard(self) -> None:
        for file in self._files:
            file.discard()
