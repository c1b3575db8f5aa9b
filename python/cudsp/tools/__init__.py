# SPDX-License-Identifier: GPL-3.0-or-later
"""The command-line tools. Each of ber, channel, demo and info has a main()."""
