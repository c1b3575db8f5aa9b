# SPDX-License-Identifier: GPL-3.0-or-later
"""What a profile's columns say of how its paths fade."""

import math
from typing import Dict, Optional, Tuple

from .cells import Column, number, units, words

RAYLEIGH, RICIAN, LINE_OF_SIGHT, HELD = "Rayleigh", "Rician", "a line of sight", "held"
STEADY_K_DB = 300.0  # the most that custom_link takes

_KINDS = {RAYLEIGH: "rayleigh ray rayl nlos nonlos laplacian classic classical class jakes",
          RICIAN: "rice rician ricean", LINE_OF_SIGHT: "los specular lineofsight",
          HELD: "static constant const fixed steady nonfading"}
_KIND_OF = {word: kind for kind, names in _KINDS.items() for word in names.split()}
_TITLES = ("fading", "distribution", "spectrum", "doppler")
_FILLERS = {*_TITLES, "path", "tap", "ray", "part", "component", "direct"}
_NOT_RAYLEIGH = {"rice", "rician", "ricean", "nakagami", "weibull", "lognormal"}
_ANSWERS = {**dict.fromkeys(["1", "yes", "y", "true", "on", "x"], True),
            **dict.fromkeys(["0", "no", "n", "false", "off", "none"], False)}
_BLANKS = ("", "-", "--", "n/a", "na", "nan", "none")


def _kind(cell: str) -> Optional[str]:
    found = words(cell)
    named = {_KIND_OF.get(word) for word in found if word not in _FILLERS}
    whole = _KIND_OF.get("".join(found)) or _KIND_OF.get("".join(
        word for word in found if word not in _FILLERS))
    return whole or (named.pop() if len(named) == 1 else None)


def kinds(column: Column) -> Dict[int, str]:
    """By row. A column of remarks may name some; one that is titled so must name them all."""
    is_flag = _kind(column.title) == LINE_OF_SIGHT or set(words(column.title)) == {"is", "los"}
    is_titled = is_flag or column.has(*_TITLES)
    yes, no = (LINE_OF_SIGHT, RAYLEIGH) if is_flag else (RAYLEIGH, HELD)
    found = {}
    for row, cell in enumerate(column.cells):
        kind = _kind(cell)
        if is_titled and cell.lower() in _ANSWERS:
            found[row] = yes if _ANSWERS[cell.lower()] else no
        elif kind and (kind != HELD or is_titled or column.has("type", "kind", "model")):
            found[row] = kind
        elif (is_titled and cell.lower() not in _BLANKS) or _NOT_RAYLEIGH & set(words(cell)):
            raise column.refusal(row, "a path can be Rayleigh, Rician, LOS or static")
    return found


def k_factors_db(column: Column, marked: Dict[int, str],
                 given: Optional[float]) -> Dict[int, float]:
    """By row, for the paths that have a steady part."""
    found = {}
    for row, cell in enumerate(column.cells):
        if cell.lower() in (*_BLANKS, "-inf", "-\u221e"):
            continue
        if cell.lower() in ("inf", "\u221e"):
            found[row] = STEADY_K_DB
            continue
        value = column.number(row).value()
        unit = units(column.title) | {column.number(row).unit}
        if value == 0 and (marked.get(row) == RAYLEIGH or "linear" in unit
                           or ("db" not in unit and row not in marked)):
            continue
        if marked.get(row) in (RAYLEIGH, HELD):
            raise column.refusal(row, f"that path is {marked[row]}, so it can have no K factor")
        if "db" in unit or ("linear" not in unit and (value == given or value < 0)):
            found[row] = value
        elif value > 0 and ("linear" in unit or agree(10 * math.log10(value), given)):
            found[row] = 10 * math.log10(value)
        else:
            raise column.refusal(row, "name the column k_factor_db, or k_factor_linear if it "
                                 "is a ratio above 0")
    return found


def agree(k_factor_db: float, other: Optional[float]) -> bool:
    """To the tenth of a dB that tables give."""
    return other is not None and abs(k_factor_db - other) < 0.051


def with_line_of_sight(steady_db: float, rayleigh_db: float) -> Tuple[float, float]:
    """The power and K factor of a path, from those of its steady and its Rayleigh part."""
    weaker = 10 ** (-abs(steady_db - rayleigh_db) / 10)
    return max(steady_db, rayleigh_db) + 10 * math.log10(1 + weaker), steady_db - rayleigh_db


def is_doppler(column: Column) -> bool:
    """In numbers, that is; "Doppler spectrum" holds kinds."""
    return column.has("doppler", "fd") and any(map(number, column.cells))


def doppler_hz(column: Column, fading: bool) -> Optional[float]:
    """The greatest Doppler shift, which is one for all paths; None if it is 0."""
    values = column.values()
    if not any(values):
        return None
    is_spread = fading and (column.has("max", "maximum", "fd")
                            or not column.has("shift", "offset", "spread"))
    unit = (units(column.title) | {column.number(0).unit}) & {"hz", "khz"}
    if len(set(values)) > 1 or not is_spread or len(unit) != 1:
        raise column.refusal(values.index(max(values, key=abs)),
                             "paths share one greatest Doppler shift, so call it doppler_hz "
                             "and make it the same for all, or give --doppler in its place")
    return values[0] * (1000 if "khz" in unit else 1)
