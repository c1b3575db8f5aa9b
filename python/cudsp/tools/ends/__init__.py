# SPDX-License-Identifier: GPL-3.0-or-later
"""Where cudsp-channel gets its samples and where it puts them: recordings or radios."""
