# SPDX-License-Identifier: GPL-3.0-or-later
"""What describe_blocks.py writes from the descriptions: a module for each kind of file."""
