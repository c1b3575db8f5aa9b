# SPDX-License-Identifier: GPL-3.0-or-later
"""How complex samples lie in a file. Full scale of an integer type is 1.0."""

import re
from dataclasses import dataclass
from pathlib import Path
from typing import Optional

import numpy as np

_ALIASES = {"cfile": "cf32", "complex": "cf32", "complex64": "cf32", "complex128": "cf64",
            "complex16s": "ci8", "complex16u": "cu8", "complex32s": "ci16"}
_SPELLINGS = {"fc": "cf", "sc": "ci", "cs": "ci"}
NAMES = "cf32, cf64, ci32, ci16, ci8, cu8"


@dataclass(frozen=True)
class SampleFormat:
    datatype: str  # the SigMF type that holds the same values
    rail: np.dtype  # of I, and of Q
    zero: float = 0.0
    missing_bytes: int = 0  # low bytes of a rail that the file leaves out; only for reading

    @property
    def sample_bytes(self) -> int:
        return 2 * (self.rail.itemsize - self.missing_bytes)

    @property
    def step(self) -> float:
        """Between neighbouring values; 0 for floats."""
        return 0.0 if self.rail.kind == "f" else 2.0 ** (1 - 8 * self.rail.itemsize)


def from_name(name: str) -> Optional[SampleFormat]:
    """Any complex type of SigMF, or another name for one. Little-endian unless it says _be."""
    name = name.strip().lower()
    name = _ALIASES.get(name, _SPELLINGS.get(name[:2], name[:2]) + name[2:])
    match = re.fullmatch(r"c([iu](?:8|16|32)|f(?:32|64))(_le|_be)?", name)
    if not match:
        return None
    kind, bits, order = match[1][0], int(match[1][1:]), match[2] or "_le"
    rail = np.dtype(f"{'>' if order == '_be' else '<'}{kind}{bits // 8}")
    # An unsigned converter swings evenly about the middle of its range.
    return SampleFormat(f"c{match[1]}{order if bits > 8 else ''}", rail,
                        2 ** (bits - 1) - 0.5 if kind == "u" else 0.0)


def from_rail(rail: np.dtype) -> Optional[SampleFormat]:
    return from_name(f"c{rail.kind}{8 * rail.itemsize}{'_be' if rail.str[0] == '>' else ''}")


def from_extension(path: Path) -> Optional[SampleFormat]:
    return from_name(path.suffix[1:])


def named(name: str) -> SampleFormat:
    found = from_name(name)
    if found is None:
        raise ValueError(f"the format {name!r} is unknown; it must be one of {NAMES}")
    return found
