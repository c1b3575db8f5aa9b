# SPDX-License-Identifier: GPL-3.0-or-later
"""The endings of an output that is being written, and of an earlier one that was set aside."""

import itertools
import os
import re
from pathlib import Path
from typing import List, Sequence

_ENDING = re.compile(r"(?<=.)\.([0-9a-f]{8}\.partial|~\d+~)$")


def partial(path: Path, token: str) -> Path:
    # Cut so that the longest name still has room for the ending.
    stem, suffix = (os.fsdecode(os.fsencode(part)[:most])
                    for part, most in ((path.stem, 200), (path.suffix, 30)))
    return path.parent / f"{stem}{suffix}.{token}.partial"


def numbered(paths: Sequence[Path]) -> List[Path]:
    """NAME.~N~ for each, with the first N that is free for them all."""
    trials = ([Path(f"{path}.~{number}~") for path in paths] for number in itertools.count(1))
    return next(names for names in trials if not any(map(os.path.lexists, names)))


def plain(path: Path) -> Path:
    """The name without such an ending, which tells the file's type."""
    return Path(_ENDING.sub("", str(path)))


def ending(path: Path) -> str:
    return path.name[len(plain(path).name):]


def is_partial(path: Path) -> bool:
    return ending(path).endswith(".partial")
