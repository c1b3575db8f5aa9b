# SPDX-License-Identifier: GPL-3.0-or-later
"""The chunks of a WAV file that describe the recording, to and from SigMF's fields."""

import contextlib
import re
import struct
from datetime import datetime
from typing import Dict, Iterator, Optional, Tuple

from ..common.command import warn
from . import sigmf_metadata, utc
from .recording import Recording
from .sigmf_metadata import DATETIME, FREQUENCY, START, Fields

# The others, such as cue points and peaks, describe the old samples.
NAMES = (b"auxi", b"rcvr", b"LIST", b"bext", b"iXML", b"id3 ")
MOST_BYTES = 2**24
_TEXTS = {b"ICMT": "core:description", b"IART": "core:author"}
# SpectraVue's auxi, which SDR#, HDSDR and SDRuno write too: the start and the stop as Windows'
# SYSTEMTIME, and the centre frequency. SDR Console puts XML in UTF-16 there instead.
_AUXI, _AUXI_BYTES = struct.Struct("<16s16sI"), 164
_SYSTEM_TIME = struct.Struct("<8H")
_RCVR = struct.Struct("<III")  # Perseus: the centre, the rate's code, seconds since 1970

# The chunks of a source whose tuning is not yet known. Whatever auxi it needs is cut from them.
ROOM_FOR_TUNING = {b"JUNK": bytes(1024)}

Tuning = Tuple[Optional[float], Optional[int]]  # the frequency, and the first sample's time


def chunk(name: bytes, body: bytes) -> bytes:
    return name + struct.pack("<I", len(body)) + body + bytes(len(body) % 2)


def _is_xml(auxi: bytes) -> bool:
    return b"SDR-XML-Root" in auxi.replace(b"\0", b"")


def _read_xml(body: bytes) -> Tuning:
    numbers = dict(re.findall(rb'(\w+)="(\d{1,11}(?:\.\d*)?)"', body.replace(b"\0", b""))[::-1])
    frequency, seconds = (float(numbers.get(key, 0))
                          for key in (b"RadioCenterFreq", b"UTCSeconds"))
    return frequency, round(seconds * 1000) * 10**6


def _read_tuning(name: bytes, body: bytes) -> Tuning:
    if name == b"auxi" and _is_xml(body):
        return _read_xml(body)
    if name == b"auxi" and len(body) >= _AUXI.size:
        start, _, frequency = _AUXI.unpack_from(body)
        year, month, _, day, hour, minute, second, millisecond = _SYSTEM_TIME.unpack(start)
        with contextlib.suppress(ValueError):  # a recorder with no clock leaves zeros
            return frequency, utc.from_datetime(
                datetime(year, month, day, hour, minute, second, 1000 * millisecond))
        return frequency, None
    if name == b"rcvr" and len(body) >= _RCVR.size:
        frequency, _, seconds = _RCVR.unpack_from(body)
        return frequency, seconds * utc.SECOND
    return None, None


def _read_texts(info: bytes) -> Iterator[Tuple[str, str]]:
    offset = 4
    while offset + 8 <= len(info):
        name, size = struct.unpack_from("<4sI", info, offset)
        if name in _TEXTS:
            yield _TEXTS[name], info[offset + 8:][:size].rstrip(b"\0").decode(errors="replace")
        offset += 8 + size + size % 2


def take(name: bytes, body: bytes, sample: int, metadata: Fields,
         chunks: Dict[bytes, bytes]) -> None:
    """Adds a chunk about the samples from `sample` on to `metadata` and `chunks`."""
    if name == b"LIST":
        if not body.startswith(b"INFO"):
            return
        metadata["global"].update(_read_texts(body))
    chunks.setdefault(name, body)
    if all(one[START] < sample for one in metadata["captures"][-1:]):
        sigmf_metadata.add_capture(metadata, sample, *_read_tuning(name, body))


def _system_time(time: Optional[int]) -> bytes:
    if time is None or not utc.is_date(time):
        return bytes(_SYSTEM_TIME.size)
    at = utc.to_datetime(time)
    return _SYSTEM_TIME.pack(at.year, at.month, at.isoweekday() % 7, at.day, at.hour, at.minute,
                             at.second, at.microsecond // 1000)


def _first_tuning(metadata: Fields, sample_rate: float) -> Tuning:
    frequencies = [one[FREQUENCY] for one in metadata["captures"] if FREQUENCY in one]
    if len({*frequencies}) > 1:
        warn("the input has several centre frequencies, and a WAV file holds only the first; "
             "write SigMF")
    first = sigmf_metadata.first_index(metadata)
    times = (time - round((one[START] - first) / sample_rate * utc.SECOND)
             for one in metadata["captures"]
             if (time := utc.from_text(str(one.get(DATETIME)))) is not None)
    return next(iter(frequencies), None), next(times, None)


class Tags:
    """What a WAV output keeps of the input's chunks or metadata."""

    def __init__(self, source: Optional[Recording], sample_rate: float) -> None:
        metadata = source and source.metadata or sigmf_metadata.blank()
        chunks = dict(source.chunks) if source else {}
        self._sample_rate = sample_rate
        frequency, self._start = _first_tuning(metadata, sample_rate)
        self._frequency = round(frequency or 0)

        fields = metadata["global"]
        if texts := b"".join(chunk(name, f"{fields[key]}\0".encode(errors="replace"))
                             for name, key in _TEXTS.items() if key in fields):
            chunks.setdefault(b"LIST", b"INFO" + texts)
        if not 0 <= self._frequency < 2**32:
            seconds = (self._start or 0) // utc.SECOND
            chunks.setdefault(b"auxi", (
                f'<?xml version="1.0"?><SDR-XML-Root><Definition UTCSeconds="{seconds}" '
                f'RadioCenterFreq="{self._frequency}"/></SDR-XML-Root>').encode("utf-16-le"))
        self._auxi_tail: Optional[bytes] = None  # what follows the fields that we write
        if ((self._frequency or self._start) and 0 <= self._frequency < 2**32
                and not _is_xml(chunks.get(b"auxi", b""))):
            self._auxi_tail = chunks.pop(b"auxi", bytes(_AUXI_BYTES))[_AUXI.size:]
        room = chunks.pop(b"JUNK", None)
        self._fixed = b"".join(chunk(name, body) for name, body in chunks.items())
        if room:
            self._fixed += chunk(b"JUNK", room[len(self.chunks(0)):])

    def chunks(self, length: int) -> bytes:
        """For so many samples. The size is the same for any length."""
        if self._auxi_tail is None:
            return self._fixed
        stop = self._start and self._start + round(length / self._sample_rate * utc.SECOND)
        return chunk(b"auxi", _AUXI.pack(_system_time(self._start), _system_time(stop),
                                         self._frequency) + self._auxi_tail) + self._fixed
