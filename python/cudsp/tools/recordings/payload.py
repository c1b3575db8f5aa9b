# SPDX-License-Identifier: GPL-3.0-or-later
"""The bytes of a recording that are samples, joined up without the headers between them."""

import array
import bisect
from typing import Iterable, Iterator, Optional, Tuple

from ..common.input_file import PIPE_BYTES, HeldBytes, InputFile

# An offset in the file, and a size. With no size, the samples run to the file's end.
Span = Tuple[int, Optional[int]]
UNFINISHED = 2**62  # the size of a span whose header is wrong: any file ends within it


class Payload:
    """In a pipe, each span is asked for only when the one before it has been read."""

    def __init__(self, file: InputFile, spans: Iterable[Span]) -> None:
        self._file = file
        self.size: Optional[int] = None
        self.is_cut = False  # the file ends within a span
        if file.size is None:
            self._held, self._pieces = HeldBytes(), self._pieces_of_pipe(spans)
            self._failure: Optional[ValueError] = None
            return
        self._offsets, self._starts = array.array("q"), array.array("q", [0])
        for offset, size in spans:
            left = file.size - offset
            self._offsets.append(min(offset, file.size))
            self._starts.append(self._starts[-1] + max(0, left if size is None
                                                       else min(size, left)))
            if (size or 0) > left:
                self.is_cut = True
                break
        self.size = self._starts[-1]

    def read(self, first: int, size: int, least: Optional[int] = None) -> bytes:
        """As InputFile.read()."""
        if self.size is None:
            data = self._held.read(self._take, first, size, least)
            if self._failure and not data:
                raise self._failure
            return data
        end = min(first + size, self.size)
        parts, span = [], bisect.bisect(self._starts, first) - 1
        while first < end:
            stop = min(end, self._starts[span + 1])
            parts.append(self._file.read(self._offsets[span] + first - self._starts[span],
                                         stop - first))
            first, span = stop, span + 1
        return b"".join(parts)

    def _take(self) -> bytes:
        try:
            return next(self._pieces, b"")
        except ValueError as failure:  # the samples before it are read first
            self._failure = failure
            return b""

    def _pieces_of_pipe(self, spans: Iterable[Span]) -> Iterator[bytes]:
        for offset, size in spans:
            end = offset + (UNFINISHED if size is None else size)
            while offset < end:
                piece = self._file.read(offset, min(PIPE_BYTES, end - offset), 1)
                if not piece:
                    self.is_cut = size is not None
                    return
                offset += len(piece)
                yield piece
