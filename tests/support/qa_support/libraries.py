# SPDX-License-Identifier: GPL-3.0-or-later
"""The array libraries that this machine has, and a CuPy for the simulated GPU."""

import importlib.util
import sys
import types
from dataclasses import dataclass
from typing import Callable
from unittest import mock

import numpy as np

import qa_support as qa


@dataclass
class Library:
    name: str
    send: Callable
    fetch: Callable


def has(name):
    return name in sys.modules or importlib.util.find_spec(name) is not None


def available():
    found = [Library("numpy", np.array, np.asarray)]
    if has("torch"):
        import torch
        for place in ["cpu", "cuda"] if qa.ON_GPU and torch.cuda.is_available() else ["cpu"]:
            found.append(Library(f"torch {place}", lambda x,
                                 to=place: torch.tensor(x, device=to),
                                 lambda y: y.cpu().numpy()))
    if qa.ON_GPU and has("cupy"):
        import cupy
        found.append(Library("cupy", cupy.array, cupy.asnumpy))
    return found


class Foreign:
    """Stands for an array of JAX or another library that has only DLPack."""

    def __init__(self, array):
        self.array = array

    def __dlpack__(self, **options):
        return self.array.__dlpack__(**options)

    def __dlpack_device__(self):
        return self.array.__dlpack_device__()

    def __array_namespace__(self):
        return type("namespace", (), {"from_dlpack": Foreign})


class _Writable:
    """NumPy's own from_dlpack() may give a read-only array."""

    def __init__(self, view):
        self.array = np.from_dlpack(view)
        self.__array_interface__ = {**self.array.__array_interface__,
                                    "data": (self.array.ctypes.data, False)}


def simulate_cupy():
    """The simulated GPU's memory is the host's, so NumPy can stand in, over DLPack."""
    fake = types.ModuleType("cupy")
    vars(fake).update({name: value for name, value in vars(np).items() if name[0] != "_"})
    fake.cuda, fake.get_default_memory_pool = mock.Mock(), mock.Mock()
    fake.from_dlpack = lambda view: np.asarray(_Writable(view))
    sys.modules["cupy"] = fake
