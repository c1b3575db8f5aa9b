# SPDX-License-Identifier: GPL-3.0-or-later
"""Path files: replay_link's arrays in a NumPy .npz."""

import contextlib
import io
import math
import os
import tokenize
import zipfile
import zlib
from pathlib import Path
from typing import Any, Dict, Iterator, Optional, Tuple, Union

import numpy as np

from ._bindings import most_antennas, most_gains, most_snapshots

VERSION = 1
_ANGLES = ("aod_deg", "aoa_deg", "zod_deg", "zoa_deg")
_BY_PATH = ("delays", "gains", "dopplers_hz", "path_ids", *_ANGLES)
_NAMES = ("times", *_BY_PATH, "carrier_hz")
_DAMAGE = (ValueError, EOFError, OSError, RuntimeError, zipfile.BadZipFile, zlib.error,
           tokenize.TokenError)

File = Union[str, "os.PathLike[str]", Any]


@contextlib.contextmanager
def _blamed(name: str) -> Iterator[None]:
    try:
        yield
    except _DAMAGE as error:
        raise ValueError(f"{name} is cut short or damaged: {error}") from None


@contextlib.contextmanager
def _member(archive: zipfile.ZipFile, name: str) -> Iterator[Any]:
    if f"{name}.npy" not in archive.namelist():
        raise ValueError(f"{name} is missing" + (
            f"; save with save_paths, or add version={VERSION}" if name == "version" else ""))
    with _blamed(name), archive.open(f"{name}.npy") as member:
        yield member


def _shape(archive: zipfile.ZipFile, name: str) -> Tuple[int, ...]:
    with _member(archive, name) as member:
        is_first = np.lib.format.read_magic(member) == (1, 0)
        # A header may claim to be gigabytes long.
        header = io.BytesIO(member.read(1 << 16))
        shape, _, dtype = (np.lib.format.read_array_header_1_0 if is_first
                           else np.lib.format.read_array_header_2_0)(header)
    if dtype.kind not in ("iufc" if name == "gains" else "iuf"):
        raise ValueError(f"{name} holds {'objects' if dtype.hasobject else dtype}; it must "
                         f"hold {'numbers' if name == 'gains' else 'real numbers'}")
    return shape


def _read(archive: zipfile.ZipFile, name: str) -> Any:
    with _member(archive, name) as member:
        return np.lib.format.read_array(member, allow_pickle=False)


def _number(archive: zipfile.ZipFile, name: str) -> Any:
    if math.prod(shape := _shape(archive, name)) != 1:
        raise ValueError(f"{name} has the shape {shape}; it must be one number")
    return _read(archive, name).item()


def _check_shapes(shapes: Dict[str, Tuple[int, ...]]) -> None:
    def require(name: str, holds: bool, wanted: str) -> None:
        if not holds:
            raise ValueError(f"{name} has the shape {shapes[name]}; it must {wanted}")

    times, delays, each = shapes["times"], shapes["delays"], shapes["gains"][2:]
    require("times", len(times) == 1 and 1 <= times[0] <= most_snapshots,
            f"be a list of 1 to {most_snapshots} snapshots")
    require("delays", len(delays) == 2 and delays[0] == times[0] and delays[1] > 0,
            f"have a row of paths for each of the {times[0]} times")
    require("delays", math.prod(delays) <= most_gains, f"have at most {most_gains} values")
    for name in shapes.keys() - {"times", "gains"}:
        require(name, shapes[name] in (delays, ()), f"be that of delays, {delays}")
    require("gains", shapes["gains"][:2] == delays, f"start with that of delays, {delays}")
    if missing := [name for name in _ANGLES if name not in shapes]:
        if len(missing) < len(_ANGLES):
            raise ValueError(f"{missing[0]} is missing; give all four angles or none")
        require("gains", not each or len(each) == 2 and 0 < min(each) <= max(each)
                <= most_antennas, f"end with [tx][rx], each from 1 to {most_antennas}")
        require("gains", math.prod(shapes["gains"]) <= most_gains,
                f"have at most {most_gains} values")
    else:
        require("gains", each in ((), (2, 2)), "have a number or a 2 x 2 matrix for each path")


def _strongest(arrays: Dict[str, Any], count: int) -> Dict[str, Any]:
    delays = arrays["delays"]
    power = np.square(np.abs(arrays["gains"]), dtype=float).reshape(*delays.shape, -1).sum(-1)
    columns = np.sort(np.argsort(np.where(delays >= 0, -power, np.inf), axis=1,
                                 kind="stable")[:, :count])
    rows = np.arange(len(delays))[:, None]
    return {"path_ids": columns, **{name: values[rows, columns] if np.ndim(values) > 1
                                    else values for name, values in arrays.items()}}


def _load(archive: zipfile.ZipFile) -> Dict[str, Any]:
    for entry in archive.infolist():  # a damaged name must not pass for a key to ignore
        with _blamed(entry.filename):
            archive.open(entry).close()
    if (version := _number(archive, "version")) != VERSION:
        raise ValueError(f"version is {version}, but this gr-cudsp reads only {VERSION}")
    names = [*_NAMES[:3], *(one for one in _NAMES[3:] if f"{one}.npy" in archive.namelist())]
    _check_shapes({name: _shape(archive, name) for name in names if name != "carrier_hz"})
    times = _read(archive, "times").astype(float)
    if not (rises := np.isfinite(times) & (np.diff(times, prepend=-np.inf) > 0)).all():
        raise ValueError(f"times[{rises.argmin()}] is {times[rises.argmin()]:g}; times must be "
                         "finite, and rise")
    return {"times": times, "delays": _read(archive, "delays").astype(float, copy=False),
            **{name: (_number if name == "carrier_hz" else _read)(archive, name)
               for name in names[2:]}}


def load_paths(file: File, max_paths: Optional[int] = None) -> Dict[str, Any]:
    """A path file as a dict of arguments: replay_link(**load_paths("drive.npz")).

    max_paths: keeps only so many of each snapshot, the strongest.
    """
    if max_paths is not None and (not isinstance(max_paths, (int, np.integer))
                                  or max_paths < 1):
        raise ValueError(f"max_paths is {max_paths}; it must be a whole number above 0")
    try:
        with zipfile.ZipFile(file) as archive:
            arrays = _load(archive)
    except (zipfile.BadZipFile, NotImplementedError):
        raise ValueError(f"{file} is cut short, or is no .npz file: the list of its arrays "
                         "(times, delays, gains) cannot be read") from None
    except ValueError as error:
        raise ValueError(f"{file}: {error}") from None
    return _strongest(arrays, max_paths) if max_paths else arrays


def save_paths(file: File, **arrays: Any) -> None:
    """Writes replay_link's arguments from `times` to `zoa_deg`, once they are checked."""
    for name in arrays.keys() - {*_NAMES, "version"}:
        raise ValueError(f"a path file has no {name}; it holds {', '.join(_NAMES)}")
    packed = io.BytesIO()
    stored = {name: _as_stored(name, one) for name, one in arrays.items() if one is not None}
    stored.setdefault("version", VERSION)  # last, so that a list that ends early lacks it
    np.savez_compressed(packed, **stored)
    with zipfile.ZipFile(packed) as archive:
        _load(archive)
    if hasattr(file, "write"):
        file.write(packed.getbuffer())
    else:
        Path(file).write_bytes(packed.getbuffer())


def _as_stored(name: str, values: Any) -> Any:
    try:
        array = np.asarray(values)
    except ValueError:
        raise ValueError(f"{name} must have rows of equal length") from None
    return array.astype(float) if name in _NAMES[:2] and array.dtype.kind in "iuf" else array
