# SPDX-License-Identifier: GPL-3.0-or-later
# Once mypy has read gnuradio.cudsp, it looks for GNU Radio's own modules too.
# They have no types.
from typing import Any

def __getattr__(name: str) -> Any: ...
