# SPDX-License-Identifier: GPL-3.0-or-later
"""The tools take the profiles of tdl_link and of cdl_link under one key."""

from typing import Optional


def or_none(name: str) -> Optional[str]:
    """None for the names that ask for no profile."""
    return None if name.lower() in ("awgn", "none") else name


def is_cdl(name: Optional[str]) -> bool:
    return (name or "").lower().startswith("cdl")
