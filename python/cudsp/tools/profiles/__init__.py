# SPDX-License-Identifier: GPL-3.0-or-later
"""Reads a power delay profile from a table of text."""

from .reader import read

__all__ = ["read"]
