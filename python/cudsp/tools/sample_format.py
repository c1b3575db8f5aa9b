# SPDX-License-Identifier: GPL-3.0-or-later
"""How complex samples lie in a file. Full scale of an integer type is 1.0."""

import re
from dataclasses import dataclass
from pathlib import Path
from typing import Optional, Tuple

import numpy as np

_DATATYPES = {"cf32": "cf32_le", "ci16": "ci16_le", "ci8": "ci8", "cu8": "cu8"}
_ALIASES = {"fc32": "cf32", "cfile": "cf32", "complex": "cf32", "cs16": "ci16", "sc16": "ci16",
            "cs8": "ci8", "sc8": "ci8"}
NAMES = ", ".join(_DATATYPES)


@dataclass(frozen=True)
class SampleFormat:
    datatype: str  # as SigMF spells it
    rail: np.dtype  # of I, and of Q

    @property
    def sample_bytes(self) -> int:
        return 2 * self.rail.itemsize

    @property
    def _full_scale(self) -> float:
        return 2.0 ** (8 * self.rail.itemsize - 1)

    @property
    def _zero(self) -> float:
        """An unsigned converter swings evenly about the middle of its range."""
        return self._full_scale - 0.5 if self.rail.kind == "u" else 0.0

    def decode(self, rails: np.ndarray) -> np.ndarray:
        values = rails.astype(np.float32, copy=False)
        if self.rail.kind != "f":
            values -= self._zero
            values *= 1 / self._full_scale
        return values.view(np.complex64)

    def encode(self, samples: np.ndarray) -> Tuple[np.ndarray, int]:
        """The rails, and how many samples saturated. NaN becomes 0 in an integer."""
        values = samples.view(np.float32)
        if self.rail.kind == "f":
            return values.astype(self.rail, copy=False), 0
        steps = values.astype(np.float32 if self.rail.itemsize < 4 else np.float64)
        steps[np.isnan(steps)] = 0
        with np.errstate(over="ignore"):
            steps *= self._full_scale
        steps += self._zero
        np.rint(steps, out=steps)
        limits = np.iinfo(self.rail)
        held = steps.clip(limits.min, limits.max)
        return held.astype(self.rail), np.count_nonzero((held != steps).view(np.uint16))


def from_datatype(datatype: str) -> Optional[SampleFormat]:
    """Any complex type of SigMF."""
    match = re.fullmatch(r"c(?:([iu])(8)(?:_le|_be)?|(?:([iu])(16|32)|(f)(32|64))_(?:le|be))",
                         datatype)
    if not match:
        return None
    kind, bits = filter(None, match.groups())
    order = ">" if datatype.endswith("_be") else "<"
    return SampleFormat(datatype, np.dtype(f"{order}{kind}{int(bits) // 8}"))


def from_name(name: str) -> Optional[SampleFormat]:
    name = name.lower()
    name = _ALIASES.get(name, name)
    return from_datatype(_DATATYPES.get(name, name))


def from_extension(path: Path) -> Optional[SampleFormat]:
    return from_name(path.suffix[1:])


def named(name: str) -> SampleFormat:
    found = from_name(name)
    if found is None:
        raise ValueError(f"the format {name!r} is unknown; it must be one of {NAMES}")
    return found
