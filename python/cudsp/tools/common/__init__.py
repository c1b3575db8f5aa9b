# SPDX-License-Identifier: GPL-3.0-or-later
"""What the tools share: the command line, pictures, and safe reading and writing of files."""
