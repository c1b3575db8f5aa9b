# SPDX-License-Identifier: GPL-3.0-or-later
"""Output files that get their names only when all of them are complete."""

import contextlib
import os
from pathlib import Path
from typing import Any, Iterable, Iterator, List


class StagedFile:
    """Its errors name the path that the user gave."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.target = Path(os.path.realpath(path))
        # A device or a pipe cannot be replaced, and never looks like a finished file.
        self._direct = path.exists() and not path.is_file()
        self._written = path if self._direct else Path(f"{self.target}.{os.getpid()}.partial")
        with self._blamed():
            self._file = open(self._written, "wb" if self._direct else "xb")

    def write(self, data: Any) -> None:
        with self._blamed():
            self._file.write(data)

    def close(self) -> None:
        with self._blamed():
            self._file.close()

    def publish(self) -> None:
        if not self._direct:
            with self._blamed():
                self._written.replace(self.target)

    def discard(self) -> None:
        with contextlib.suppress(OSError):
            self._file.close()
        if not self._direct:
            self._written.unlink(missing_ok=True)

    @contextlib.contextmanager
    def _blamed(self) -> Iterator[None]:
        try:
            yield
        except OSError as error:
            raise OSError(error.errno, error.strerror, str(self.path)) from None


class Staging:
    """Publishes its files if the `with` block ends well, and removes them otherwise."""

    def __init__(self, inputs: Iterable[Path] = ()) -> None:
        self._inputs = list(inputs)
        self._files: List[StagedFile] = []

    def create(self, path: Path) -> StagedFile:
        if path.exists() and any(path.samefile(source) for source in self._inputs):
            raise ValueError(f"{path} is an input, and would be overwritten")
        if any(Path(os.path.realpath(path)) == file.target for file in self._files):
            if not path.is_char_device():
                raise ValueError(f"{path} is named as an output twice")
        self._files.append(StagedFile(path))
        return self._files[-1]

    def __enter__(self) -> "Staging":
        return self

    def __exit__(self, failure: Any, *_: Any) -> None:
        try:
            if failure is None:
                for file in self._files:
                    file.close()
                for file in self._files:
                    file.publish()
        finally:
            for file in self._files:
                file.discard()
