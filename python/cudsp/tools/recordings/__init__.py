# SPDX-License-Identifier: GPL-3.0-or-later
"""Readers and writers of recordings: raw, SigMF, WAV, NumPy and File Meta files."""
