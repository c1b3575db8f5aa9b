# SPDX-License-Identifier: GPL-3.0-or-later
"""GNU Radio blocks that run on an NVIDIA GPU where there is one, and on the CPU otherwise.

Every block takes a last argument `device`: "auto", "cpu", "cuda" or "cuda:N".
"""

from .cudsp_python import *  # noqa: F401, F403
