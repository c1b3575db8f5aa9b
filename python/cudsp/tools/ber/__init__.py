# SPDX-License-Identifier: GPL-3.0-or-later
"""cudsp-ber. Its work starts in cli.py."""

from .cli import main

__all__ = ["main"]
