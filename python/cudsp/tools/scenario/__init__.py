# SPDX-License-Identifier: GPL-3.0-or-later
"""Scenarios: their radios, links and events, and the reader of their files."""
