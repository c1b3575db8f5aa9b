# SPDX-License-Identifier: GPL-3.0-or-later
"""Where NVIDIA's pip packages, which PyTorch brings too, keep cuFFT."""

import os
import sys
from typing import List


def pip_folders() -> List[bytes]:
    """Those of nvidia-cufft (CUDA 13) and nvidia-cufft-cu12 that are on Python's path."""
    folders = [os.path.abspath(os.path.join(packages, "nvidia", name, "lib"))
               for packages in sys.path for name in ("cu13", "cufft")
               if packages]  # the working folder may hold anything
    return [os.fsencode(folder) for folder in folders if os.path.isdir(folder)]
