# SPDX-License-Identifier: GPL-3.0-or-later
"""How this copy of gr-cudsp was built, as CMake recorded it."""

import configparser
from pathlib import Path

PACKAGE = Path(__file__).resolve().parent

_record = configparser.ConfigParser(interpolation=None)
_record.read_string((PACKAGE / "build_info.ini").read_text(encoding="utf-8"))
_build = _record["build"]

VERSION = _build["version"]
GNURADIO = _build["gnuradio"]
PYTHON = _build["python"]
PYTHON_VERSION = _build["python_version"]
CUDA = _build["cuda"]
GRC_BLOCKS = (PACKAGE / _build["grc_blocks"]).resolve()
EXAMPLES = (PACKAGE / _build["examples"]).resolve()
