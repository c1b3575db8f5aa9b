# SPDX-License-Identifier: GPL-3.0-or-later
"""cudsp-port. Its work starts in cli.py."""

from .cli import main

__all__ = ["main"]
