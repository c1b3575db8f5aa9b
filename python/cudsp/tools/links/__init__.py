# SPDX-License-Identifier: GPL-3.0-or-later
"""Builds a link from named values, for both flags and scenario files."""
