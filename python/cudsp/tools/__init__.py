# SPDX-License-Identifier: GPL-3.0-or-later
"""The command-line tools. Each of ber, channel, demo, info and port has a main()."""
