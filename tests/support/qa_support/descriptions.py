# SPDX-License-Identifier: GPL-3.0-or-later
"""The descriptions, as the script that generates code reads them."""

import sys

from .tools import SOURCE

sys.path.insert(0, str(SOURCE / "scripts"))
from describe.model import descriptions  # noqa: E402

DESCRIPTIONS = descriptions()
