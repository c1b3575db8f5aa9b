# SPDX-License-Identifier: GPL-3.0-or-later
"""GNU Radio blocks that run on an NVIDIA GPU where there is one, and on the CPU otherwise.

Blocks take an argument `device`: "auto", "cpu", "cuda" or "cuda:N".
"""

from . import build_info
from .diagnosis import explain_import_error

__version__ = build_info.VERSION

try:
    from cudsp_arrays.links import *  # noqa: F401, F403

    from .cudsp_python import *  # noqa: F401, F403
except ImportError as error:
    raise ImportError(explain_import_error(error)) from error

from . import block_names, inherited_setters, pfb
from .described import *  # noqa: F401, F403
from .display_menus import follow_menus  # noqa: F401
from .displays import spectrum_sink, waterfall_sink  # noqa: F401
from .logpwrfft import logpwrfft_c, logpwrfft_f  # noqa: F401
from .pfb import channelizer_vcc  # noqa: F401
from .python_blocks import apply, basic_block, decim_block  # noqa: F401
from .python_blocks import interp_block, sync_block  # noqa: F401
from .recordings import recording_sink, recording_source  # noqa: F401

inherited_setters.guard([*globals().values(), *vars(pfb).values()])
block_names.name_at_each_start()
