# SPDX-License-Identifier: GPL-3.0-or-later
"""cudsp-channel. Its work starts in cli.py."""

from .cli import main

__all__ = ["main"]
