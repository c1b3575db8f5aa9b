# SPDX-License-Identifier: GPL-3.0-or-later
"""What try_oai.py and try_srsran.py share: running programs, and reading their logs."""

import contextlib
import os
import re
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from typing import Any, Iterator, List

CONTROL = "tcp://127.0.0.1:5555"
EXAMPLES = Path(__file__).resolve().parents[1] / "apps/examples"


def enter_new_folder() -> None:
    os.chdir(tempfile.mkdtemp())
    print(f"logs are in {os.getcwd()}")


@contextlib.contextmanager
def running(log: str, *command: Any) -> Iterator["subprocess.Popen[bytes]"]:
    with open(log, "wb") as file, subprocess.Popen(
            ["stdbuf", "-oL", *map(str, command)], stdin=subprocess.PIPE, stdout=file,
            stderr=file, env={**os.environ, "HOME": os.getcwd()}) as process:
        try:
            yield process
        finally:
            process.kill()


def found(log: str, pattern: str, count: int = 1) -> List[Any]:
    """Waits for so many matches."""
    for _ in range(900):
        if len(matches := re.findall(pattern, Path(log).read_text(errors="replace"))) >= count:
            return matches
        time.sleep(0.2)
    sys.exit(f"no '{pattern}' in {Path(log).resolve()}")


def check_advance(name: str, steps: int, expected: float) -> None:
    print(f"{name}: a timing advance of {steps}, for {expected:.1f}")
    if abs(steps - expected) > 1.4:
        sys.exit("that is not the link's delay")
