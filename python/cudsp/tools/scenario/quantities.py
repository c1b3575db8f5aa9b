# SPDX-License-Identifier: GPL-3.0-or-later
"""The numbers of a scenario as people type them: with an SI prefix and their key's unit.

A spelling that could mean two things raises ValueError, which gives the plain ones.
"""

import argparse
import functools
import re
from typing import Union

from ..common.command import number, whole_number

_TIMES = "at|over|duration|period|step|times"
_UNITS = {r"_hz$|^sample_rate$": "(?i:hz|s/s|sps)", "_db$": "(?i:dbfs|db)", "_dbm$": "(?i:dbm)",
          "_deg$": "deg|\u00b0", "_ppm$": "ppm", "_m$": "m", "_kmh$": "km/h",
          f"^({_TIMES}|delay_spread|delays)$": "s"}
_TYPOGRAPHY = str.maketrans("\u2212\u2013\u00b5\u03bc", "--uu")


@functools.lru_cache(maxsize=None)
def _unit_of(key: str) -> str:
    return next((unit for keys, unit in _UNITS.items() if re.search(keys, key)), "")


def _digits(key: str, text: str) -> str:
    """With its prefix, but not its unit."""
    text = re.sub(f"(?:{_unit_of(key)})$", "", text.translate(_TYPOGRAPHY)).strip()
    return re.sub(r" (?=\D$)", "", text)


def real(key: str, text: str) -> float:
    value = number(_digits(key, text))
    if re.fullmatch(_TIMES, key) and re.search(r"(m|Ms?)$", text):
        raise ValueError(f"{text} could be minutes or milliseconds; write it in s or ms")
    is_never_milli = key.endswith(("carrier_hz", "sample_rate"))
    if _digits(key, text).endswith("m") and (is_never_milli or text.endswith(("hz", "HZ"))):
        raise ValueError(f"{text} would be {value:g} Hz (mega is M, not m)")
    # srsRAN Project gives its rate in MHz, as in srate: 122.88.
    looks_like_mhz = 0 < value < (100 if value.is_integer() else 1000)
    if key == "sample_rate" and looks_like_mhz and not text[-1].isalpha():
        raise ValueError(f"{text} needs its unit, as in {text} MHz or {text} Hz")
    return value


def whole(key: str, text: str) -> int:
    return whole_number(_digits(key, text))


def delay(text: str, sample_rate: float) -> int:
    """In whole samples, from so many or from seconds with their unit."""
    if text.endswith("s"):
        return round(min(real("at", text) * sample_rate, 2**62))
    try:
        return whole("delay", text)
    except (ValueError, argparse.ArgumentTypeError) as error:
        raise ValueError(f"{error}; give whole samples, or seconds as in 2us") from None


def real_or_complex(key: str, text: str) -> Union[float, complex]:
    if not re.search(r"[ij]\)?$", text):
        return real(key, text)
    text = _digits(key, text)
    # As in MATLAB, a space with no sign, or only before one, parts two numbers.
    if re.search(r"[\d.ij]\s+[\d.]" if text.startswith("(") else r"[\d.ij]\s+[-+]?[\d.ij]",
                 text):
        raise ValueError(f"{text} could be one number or more; put commas between numbers, and "
                         "no space within one, as in [1, 2-0.5j]")
    try:
        return complex(text.replace(" ", "").replace("i", "j"))
    except ValueError:
        raise ValueError(f"{text!r} is not a complex number such as 1-2j") from None
