# SPDX-License-Identifier: GPL-3.0-or-later
"""gr-cudsp's operations, from its filters to its channels, on arrays and without GNU Radio.

    upsample = cudsp_arrays.interp_fir_filter(16, taps)
    y = upsample(x)    # x is of NumPy, CuPy, PyTorch or another library with DLPack

Time is the last axis, and calls continue one stream. The work runs where the array is.
"""

from ._bindings import _set_cufft_folders
from .channel import fading_channel as fading_channel  # noqa: F401
from .cufft import pip_folders as _pip_folders
from .described import *  # noqa: F401, F403
from .links import *  # noqa: F401, F403
from .operation import Operation as Operation  # noqa: F401

_set_cufft_folders(_pip_folders())
