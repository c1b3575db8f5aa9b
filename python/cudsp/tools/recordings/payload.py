# SPDX-License-Identifier: GPL-3.0-or-later
"""Where in a file or a pipe the samples lie, between its headers."""

import array
from typing import Callable, Iterable, Optional, Tuple

from ..common.input_file import ENDLESS, InputFile

# An offset in the file, and a size. With no size, the samples run to the file's end.
Span = Tuple[int, Optional[int]]
UNFINISHED = ENDLESS  # the size of a span whose header is wrong: any file ends within it


class Payload:
    """A file's spans are all listed at once. Of a pipe's only the first is, and the reader asks
    for each other when it gets there."""

    def __init__(self, file: InputFile, spans: Iterable[Span]) -> None:
        self.offsets, self.sizes = array.array("q"), array.array("q")
        self.is_cut = False  # the file ends within a span
        self.has_size = True  # of the pipe's last span
        self.after_header: Callable[[], None] = lambda: None
        self._spans = iter(spans)
        if file.size is None:
            self._add(*self.next_span() or (0, 0))
            return
        for offset, size in self._spans:
            left = file.size - offset
            self._add(min(offset, file.size), max(0, left if size is None else min(size, left)))
            if (size or 0) > left:
                self.is_cut = True
                break

    def _add(self, offset: int, size: int) -> None:
        self.offsets.append(offset)
        self.sizes.append(size)

    def next_span(self) -> Optional[Tuple[int, int]]:
        if not (span := next(self._spans, None)):
            return None
        offset, size = span
        self.has_size = size is not None
        self.after_header()
        return min(offset, ENDLESS), ENDLESS if size is None else max(0, min(size, ENDLESS))
