# SPDX-License-Identifier: GPL-3.0-or-later
"""NumPy's .npy files. The shorter axis of a matrix counts the antennas."""

import io
import re
import tokenize
from typing import Iterator, List, Optional

import numpy as np
from numpy.lib import format as npy_format

from ..common import copy_names
from ..common.input_file import InputFile
from . import sample_format
from .payload import Span
from .recording import MOST_ANTENNAS, Recording
from .sample_format import SampleFormat

SIGNATURE = re.compile(re.escape(npy_format.MAGIC_PREFIX))


def _only(file: InputFile, start: int, size: int) -> Iterator[Span]:
    yield start, size
    if file.size is None and file.read(start + size, 1):
        raise ValueError(f"{file.path} goes on after the samples that its header gives")


def read(file: InputFile, given: Optional[SampleFormat]) -> List[Recording]:
    """Real numbers are taken as pairs of I and Q only if their type is `given`."""
    head = io.BytesIO(file.read(0, 4096))
    try:
        first_version = npy_format.read_magic(head) == (1, 0)
        shape, fortran_order, dtype = (npy_format.read_array_header_1_0 if first_version
                                       else npy_format.read_array_header_2_0)(head)
    except (ValueError, SyntaxError, tokenize.TokenError) as error:
        raise ValueError(f"{file.path} is a damaged NumPy file: {error}") from None
    # The axes as they lie in the file, slowest first.
    axes = [size for size in (shape[::-1] if fortran_order else shape) if size != 1] or [1]
    described = f"{file.path} holds {dtype} of shape {shape}"

    is_complex = dtype.kind == "c"
    found = sample_format.from_rail(np.empty(0, dtype).real.dtype)
    if found and not is_complex and (axes[1:] == [2] or len(axes) == 1 and axes[0] % 2 == 0):
        if given is None:
            raise ValueError(f"{described}, which is not complex; if I and Q alternate in it, "
                             f"add --format {found.datatype}")
        axes = [axes[0] if axes[1:] else axes[0] // 2]
    elif not found or not is_complex:
        raise ValueError(f"{described}; it must be complex64 or complex128")
    if copy_names.is_partial(file.path) and len(shape) in (1, 2) and all(shape[1:]):
        # Its header may be one write behind.
        return [Recording(file, found, (*shape, 1)[1], None, [(head.tell(), None)])]
    if len(axes) > 2 or len(axes) == 2 and sum(size <= MOST_ANTENNAS for size in axes) != 1:
        raise ValueError(f"{described}, so it is not clear which axis is time; one may count "
                         f"up to {MOST_ANTENNAS} antennas, and the other must be longer")

    rows = axes[0] if len(axes) == 2 and 0 < axes[0] < axes[1] else 1
    channels = max(1, axes[1]) if len(axes) == 2 and rows == 1 else 1
    row_bytes = int(np.prod(axes, dtype=object)) // rows * found.sample_bytes
    start = head.tell()
    if file.size is None and rows > 1:
        raise ValueError(f"{described}, one antenna after another, which a pipe cannot give")
    if file.size not in (None, start + rows * row_bytes):
        raise ValueError(f"{described}, but has {file.size} bytes and not "
                         f"{start + rows * row_bytes}: it is truncated, or several arrays")
    return [Recording(file, found, channels, None, _only(file, offset, row_bytes),
                      length=row_bytes // (channels * found.sample_bytes))
            for offset in (start + row * row_bytes for row in range(rows))]


def header(form: SampleFormat, antennas: int, length: Optional[int]) -> bytes:
    """Its size is the same for any length."""
    file = io.BytesIO()
    npy_format.write_array_header_1_0(file, {
        "descr": f"{form.rail.str[0]}c{form.sample_bytes}", "fortran_order": False,
        "shape": (length or 0, antennas) if antennas > 1 else (length or 0,)})
    return file.getvalue()
