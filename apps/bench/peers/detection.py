# SPDX-License-Identifier: GPL-3.0-or-later
"""The search of vectors and the product with a matrix in CuPy, PyTorch and NumPy."""

import importlib

from .averages import Timed, _noise


def search(library: str, function: str, vlen: int) -> Timed:
    rows = max((2**21 if library == "scipy" else 2**26) // vlen, 1)
    x = _noise(library, "f32", rows * vlen).reshape(rows, vlen)
    find = getattr(importlib.import_module(library.replace("scipy", "numpy")), function)
    return lambda: find(x, 1), rows * vlen


def matrix_product(library: str, rows: int, columns: int) -> Timed:
    count = (2**20 if library == "scipy" else 2**25) // max(rows, columns)
    weights = _noise(library, "c32", rows * columns).reshape(rows, columns)
    x = _noise(library, "c32", columns * count).reshape(columns, count)
    return lambda: weights @ x, count
