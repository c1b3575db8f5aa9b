# SPDX-License-Identifier: GPL-3.0-or-later
"""The tools take the profiles of tdl_link and of cdl_link under one key."""

import contextlib
import re
from typing import Iterator, Optional

from gnuradio import cudsp


def or_none(name: str) -> Optional[str]:
    """None for the names that ask for no profile."""
    return None if name.lower() in ("awgn", "none") else name


def is_cdl(name: Optional[str]) -> bool:
    return (name or "").lower().startswith("cdl")


@contextlib.contextmanager
def listing_all_profiles() -> Iterator[None]:
    """Each link function refuses an unknown name with a list of its own profiles alone."""
    try:
        yield
    except ValueError as error:
        if not (start := re.match(r"(?s)profile is .*; it must be one of ", str(error))):
            raise
        names = [*cudsp.profiles(), *(f"CDL-{letter}" for letter in "ABCDE"), "AWGN"]
        raise ValueError(start[0] + ", ".join(names)) from None
