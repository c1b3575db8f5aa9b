# SPDX-License-Identifier: GPL-3.0-or-later
"""gr-cudsp's filters, spectra, frame operations and channels, on arrays and without GNU Radio.

    upsample = cudsp_arrays.interp_fir_filter(16, taps)
    y = upsample(x)    # x is of NumPy, CuPy, PyTorch or another library with DLPack

Time is the last axis, and calls continue one stream. The work runs where the array is.
"""

from typing import Any as _Any

from . import _bindings
from .channel import fading_channel  # noqa: F401
from .described import *  # noqa: F401, F403
from .links import *  # noqa: F401, F403
from .operation import Operation


def _operation_class(name: str, make_recipe: _Any) -> type:
    signature, doc = make_recipe.__doc__.split("\n\n", 1)
    return type(name, (Operation,), {
        "_make_recipe": staticmethod(make_recipe), "__module__": __name__,
        "__doc__": f"{signature.split(' -> ')[0]}\n\n{doc}"})


globals().update({name: _operation_class(name, recipe)
                  for name, recipe in vars(_bindings.recipes).items()
                  if name[0] != "_" and name not in globals()})
