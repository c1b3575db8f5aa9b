# SPDX-License-Identifier: GPL-3.0-or-later
"""The tools take the profiles of tdl_link and of cdl_link under one key."""

import contextlib
import re
from typing import Iterator

from gnuradio import cudsp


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
