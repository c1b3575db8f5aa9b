# SPDX-License-Identifier: GPL-3.0-or-later
"""Path files: replay_link's arrays in a NumPy .npz."""

import contextlib
import difflib
import io
import math
import os
import re
import tokenize
import zipfile
import zlib
from pathlib import Path
from typing import Any, Dict, Iterator, List, Optional, Tuple, Union

import numpy as np

from ._bindings import ids_and_dopplers, most_antennas, most_gains, most_snapshots

VERSION = 1
_ANGLES = ("aod_deg", "aoa_deg", "zod_deg", "zoa_deg")
_BY_PATH = ("delays", "gains", "dopplers_hz", "path_ids", *_ANGLES)
_NAMES = ("times", *_BY_PATH, "carrier_hz")
# What other programs call our arrays, in lower case and without "_" or a unit.
_OTHER_NAMES = {
    "times": "t|time|times|timestamps?|sampletimes",
    "delays": "taus?|toa|(path)?delays?",
    "gains": "a|h|coeffs?|(path)?gains?",
    "dopplers_hz": "fd|nu|(path)?dopplers?(shifts?|freq|frequency|frequencies)?",
    "path_ids": "(path|ray|track)?ids?|pathindex|pathindices",
    "carrier_hz": "f[c0]?|carrier|fcarrier|(carrier|cent(er|re))?freq(uency)?",
    "aod_deg": "aods?(az)?|phit|anglesaod", "aoa_deg": "aoas?(az)?|phir|anglesaoa",
    "zod_deg": "[ze]ods?|aodel|thetat|angleszod", "zoa_deg": "[ze]oas?|aoael|thetar|angleszoa"}
_UNIT = "([kmg]?hz|[mun]?s|deg|degrees|rad|radians)?"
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


def _check_keys(keys: List[str]) -> None:
    """Other keys are the user's own, unless one seems meant for an array that is missing."""
    for key in sorted({*keys} - {*_NAMES}):
        plain = re.sub(r"[\W_]", "", key.lower())
        meant = [name for name, others in _OTHER_NAMES.items()
                 if re.fullmatch(f"({others}){_UNIT}", plain)]
        for name in (meant or difflib.get_close_matches(key.lower(), _NAMES, cutoff=0.87))[:1]:
            if name not in keys:
                raise ValueError(f"it has the key {key!r} but no {name}; rename it to {name} "
                                 "and check its unit, or remove it")
        if plain == "period":
            raise ValueError("a path file has no period; remove it, and give it to the link")


def _strongest(arrays: Dict[str, Any], count: int) -> Dict[str, Any]:
    delays, carrier_hz = arrays["delays"], arrays.get("carrier_hz", 0)
    power = np.square(np.abs(arrays["gains"]), dtype=float).reshape(*delays.shape, -1).sum(-1)
    # Who a path is, and its Doppler, follow from the snapshots that are about to lose it.
    ids, dopplers = ids_and_dopplers(arrays["times"], delays, (power != 0).astype(float),
                                     arrays.get("dopplers_hz"), arrays.get("path_ids"),
                                     carrier_hz)
    derived = {"path_ids": ids}
    if carrier_hz and (ids >= 0).sum(axis=1).max() > count:
        derived["dopplers_hz"] = dopplers
    columns = np.sort(np.argsort(np.where(ids >= 0, -power, np.inf), axis=1,
                                 kind="stable")[:, :count])
    rows = np.arange(len(delays))[:, None]
    return {name: values[rows, columns] if np.ndim(values) > 1 else values
            for name, values in {**derived, **arrays}.items()}


def _load(archive: zipfile.ZipFile) -> Dict[str, Any]:
    for entry in archive.infolist():  # a damaged name must not pass for a key to ignore
        with _blamed(entry.filename):
            archive.open(entry).close()
    if (version := _number(archive, "version")) != VERSION:
        raise ValueError(f"version is {version}, but this gr-cudsp reads only {VERSION}")
    _check_keys([name[:-4] for name in archive.namelist() if name.endswith(".npy")])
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

    max_paths: keeps only this many paths of each snapshot, the strongest ones.
    """
    if max_paths is not None and (not isinstance(max_paths, (int, np.integer))
                                  or max_paths < 1):
        raise ValueError(f"max_paths is {max_paths}; it must be a whole number above 0")
    try:
        with zipfile.ZipFile(file) as archive:
            arrays = _load(archive)
        return _strongest(arrays, max_paths) if max_paths else arrays
    except (zipfile.BadZipFile, NotImplementedError):
        raise ValueError(f"{file} is cut short, or is not an .npz file: the list of its arrays "
                         "(times, delays, gains) cannot be read") from None
    except ValueError as error:
        raise ValueError(f"{file}: {error}") from None


def save_paths(file: File, **arrays: Any) -> None:
    """Writes replay_link's arguments from `times` to `zoa_deg`, once they are checked."""
    _check_keys([*arrays])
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
