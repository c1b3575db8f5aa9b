# SPDX-License-Identifier: GPL-3.0-or-later
# Written by scripts/describe_blocks.py; do not edit.
# flake8: noqa
"""The twins of GNU Radio Companion's blocks, by their ids."""

# These gain on their own, and the others only beside one of these.
HEAVY = {
    "dc_blocker_xx": "cudsp_dc_blocker",
    "rational_resampler_xxx": "cudsp_rational_resampler",
}

LIGHT = {
    "blocks_file_source": "cudsp_file_source",
    "blocks_file_sink": "cudsp_file_sink",
    "blocks_skiphead": "cudsp_skiphead",
    "blocks_throttle": "cudsp_throttle",
    "blocks_throttle2": "cudsp_throttle",
    "analog_agc_xx": "cudsp_agc",
}
