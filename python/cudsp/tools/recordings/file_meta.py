# SPDX-License-Identifier: GPL-3.0-or-later
"""Files of GNU Radio's File Meta Sink: segments of samples, each with a header that is a PMT.

The headers lie between the segments or, if they are detached, in a second file, NAME.hdr.
"""

import itertools
import re
import struct
from pathlib import Path
from typing import Any, Iterator, NamedTuple, Optional, Tuple

import numpy as np

from ..common.input_file import InputFile
from . import sample_format, sigmf_metadata, utc
from .payload import UNFINISHED, Span
from .recording import Recording
from .sample_format import SampleFormat
from .sigmf_metadata import Fields

# A PMT's dictionary, which older releases wrote as a list, and its first key.
SIGNATURE = re.compile(
    rb"[\x07\x09]\x07\x02\0.(strt|bytes|cplx|type|size|rx_time|rx_rate|version)")
SIGNATURE_BYTES = 12
_DETACHED = ".hdr"
_RAILS = {0: "i1", 1: "<i2", 2: "<i4", 3: "<i4", 4: "<i8", 5: "<f4", 6: "<f8"}  # gr_file_types
_FIXED_BYTES, _MOST_HEADER_BYTES = 149, 2**26  # without and with the extra dictionary
# What follows each of PMT's type codes. The only tuple is rx_time.
_LAYOUTS = {0x03: ">i", 0x04: ">d", 0x0B: ">Q", 0x0C: ">5xQxd", 0x0D: ">q"}
_TRUE, _FALSE = 0, 1


class _Kind(NamedTuple):
    rail: np.dtype
    is_complex: bool
    item_bytes: int
    sample_rate: float


class _Header(NamedTuple):
    size: int  # its own
    data_bytes: int
    kind: _Kind
    time: int
    frequency: Optional[float]


def _values(data: bytes, key: bytes) -> Tuple[Any, ...]:
    """A key's boolean or numbers, if any. pmt would allocate whatever a damaged length says."""
    _, found, rest = data.partition(b"\x07\x02" + struct.pack(">H", len(key)) + key)
    if found and rest[0] in (_TRUE, _FALSE):
        return rest[0] == _TRUE,
    layout = _LAYOUTS.get(rest[0]) if found else None
    return struct.unpack_from(layout, rest, 1) if layout else ()


def _parse(file: InputFile, offset: int) -> Optional[_Header]:
    """None if the file ends before the header does."""
    if len(fixed := file.read(offset, _FIXED_BYTES)) < _FIXED_BYTES:
        return None
    try:
        (size,), (data_bytes,), (code,), (is_complex,), (item_bytes,), (rate,), time = (
            _values(fixed, key) for key in b"strt bytes type cplx size rx_rate rx_time".split())
        if (not SIGNATURE.match(fixed) or not _FIXED_BYTES <= size <= _MOST_HEADER_BYTES
                or data_bytes < 0):
            raise ValueError
        if len(whole := file.read(offset, int(size))) < size:
            return None
        return _Header(len(whole), int(data_bytes),
                       _Kind(np.dtype(_RAILS[code]), is_complex, item_bytes, rate),
                       int(time[0]) * utc.SECOND + round(time[1] * utc.SECOND),
                       next(iter(_values(whole, b"rx_freq")), None))
    except (ValueError, LookupError, OverflowError, struct.error):
        raise ValueError(f"{file.path} is from File Meta Sink, but its header at byte {offset} "
                         "is damaged") from None


def _segments(file: InputFile, headers: InputFile) -> Iterator[Tuple[_Header, int, int]]:
    """Each header that has samples, with their offset and size."""
    is_inline, offset, start = file is headers, 0, 0
    while header := _parse(headers, offset):
        offset += header.size
        start = offset if is_inline else start
        following = headers.read(offset, SIGNATURE_BYTES)
        is_followed = SIGNATURE.match(following)
        if header.data_bytes and is_inline and is_followed:
            raise ValueError(f"{file.path} holds only the detached headers of File Meta Sink; "
                             "name the file of samples")
        if header.data_bytes:
            yield header, start, header.data_bytes
        elif not is_followed and file.read(start, 1):  # the sink was never closed
            yield header, start, UNFINISHED
            return
        start += header.data_bytes
        offset = start if is_inline else offset
    if not is_inline and start and file.read(start, 1):
        raise ValueError(f"{headers.path} describes only {start} bytes of {file.path}; it is "
                         "cut, or belongs to another recording")


def _format(path: Path, kind: _Kind, given: Optional[SampleFormat]) -> SampleFormat:
    found = sample_format.from_rail(kind.rail)
    described = (f"{path} is from File Meta Sink, with items of {kind.item_bytes} bytes of "
                 f"{'complex' if kind.is_complex else 'real'} {kind.rail.name}")
    if not found or kind.item_bytes not in (found.sample_bytes, kind.rail.itemsize):
        raise ValueError(f"{described}; an item must be one sample of {sample_format.NAMES}")
    if not kind.is_complex and not given:
        raise ValueError(f"{described}; if I and Q alternate in it, add --format "
                         f"{found.datatype}")
    # Its bytes do not say whether they are signed.
    return given if given and given.rail.itemsize == kind.rail.itemsize == 1 else found


def _spans(path: Path, segments: Iterator[Tuple[_Header, int, int]], kind: _Kind,
           sample_bytes: int, metadata: Fields) -> Iterator[Span]:
    """A segment starts a capture if its frequency is new, or its time does not follow on."""
    done, earlier = 0, None
    item_time = utc.SECOND / kind.sample_rate if kind.sample_rate > 0 else 0
    for header, start, size in segments:
        if header.kind != kind:
            raise ValueError(f"{path} changes its sample rate or type at sample "
                             f"{done // sample_bytes}; split it there")
        time = header.time if header.time >= utc.LEAST_RADIO_DATE else None
        # A tag with another key starts a segment too, which repeats the time before.
        is_new_time = time and (not earlier or time != earlier.time and abs(
            time - earlier.time - earlier.data_bytes / kind.item_bytes * item_time) > max(
                item_time / 2, 2))
        if is_new_time or not earlier or header.frequency != earlier.frequency:
            sigmf_metadata.add_capture(metadata, done // sample_bytes, header.frequency,
                                       time if is_new_time else None)
        yield start, size
        done, earlier = done + size, header


def detached_headers(path: Path) -> Optional[InputFile]:
    name = Path(f"{path}{_DETACHED}")
    file = InputFile(name) if name.is_file() else None
    return file if file and SIGNATURE.match(file.read(0, SIGNATURE_BYTES)) else None


def samples_of(path: Path) -> Path:
    """The file that `path` describes, if it holds detached headers."""
    is_detached = path.suffix == _DETACHED and detached_headers(path.with_suffix(""))
    return path.with_suffix("") if is_detached else path


def read(file: InputFile, headers: InputFile, given: Optional[SampleFormat]) -> Recording:
    """`headers` is `file` itself, unless they are detached."""
    segments = _segments(file, headers)
    if not (first := next(segments, None)):
        raise ValueError(f"{file.path} holds no samples")
    kind, metadata = first[0].kind, sigmf_metadata.blank()
    form = _format(file.path, kind, given)
    spans = _spans(file.path, itertools.chain([first], segments), kind, form.sample_bytes,
                   metadata)
    # The sink's default rate is 1. If I and Q are items of their own, it may count either.
    has_rate = 1 < kind.sample_rate < 1e300 and kind.item_bytes == form.sample_bytes
    return Recording(file, form, 1, kind.sample_rate if has_rate else None, spans, metadata,
                     [headers.path], may_be_cut=True)
