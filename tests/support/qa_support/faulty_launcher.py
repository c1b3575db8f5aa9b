# SPDX-License-Identifier: GPL-3.0-or-later
"""Runs a tool with a bug in it: faulty_launcher.py WHERE CALLS ERROR LAUNCHER ARGUMENT...

Once samples have been written, it lets so many calls of the tool's own code pass, and raises in
the next. WHERE is "main" or "worker" for a thread, or "ending" for the main one after a signal.
"""

import builtins
import runpy
import sys
import threading
from pathlib import Path
from types import FrameType
from typing import Any


class Bug:
    def __init__(self, where: str, calls: int, error: str) -> None:
        self._where, self._calls, self._error = where, calls, getattr(builtins, error)
        self._has_samples = self._is_ending = False

    def __call__(self, frame: FrameType, event: str, builtin: Any) -> None:
        file, name = frame.f_code.co_filename, frame.f_code.co_name
        if "cudsp/tools/" not in file or event not in ("call", "c_call"):
            return
        if event == "c_call" and builtin.__name__ == "__exit__":  # a lock's, which cannot fail
            return
        self._has_samples = self._has_samples or any(
            path.stat().st_size > 4096 for path in Path().glob("*.partial"))
        self._is_ending |= name == "_interrupt"
        is_main = threading.current_thread() is threading.main_thread()
        where = "worker" if not is_main else "ending" if self._is_ending else "main"
        if self._has_samples and where == self._where and name != "_interrupt":
            self._calls -= 1
            if self._calls == -1:
                Path("raised").touch()
                raise self._error("a bug")


if __name__ == "__main__":
    bug = Bug(sys.argv[1], int(sys.argv[2]), sys.argv[3])
    sys.argv = sys.argv[4:]
    threading.setprofile(bug)
    sys.setprofile(bug)
    runpy.run_path(sys.argv[0], run_name="__main__")
