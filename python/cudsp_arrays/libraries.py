# SPDX-License-Identifier: GPL-3.0-or-later
"""What an operation needs of NumPy, CuPy and PyTorch."""

import importlib
import importlib.util
import sys
from typing import Any, Dict, Sequence, Tuple

import numpy as np

CPU = -1


class NumPy:
    def __init__(self, module: Any) -> None:
        self.module = module

    def gpu_of(self, x: Any) -> int:
        return CPU

    def dtype(self, letter: str) -> Any:
        return np.dtype(letter)

    def letter_of(self, x: Any) -> str:
        return x.dtype.char

    def is_dense(self, x: Any) -> bool:
        return x.flags.c_contiguous and x.flags.aligned

    def dense(self, x: Any, dtype: Any) -> Any:
        return np.require(x, dtype, ["C", "A"])

    def empty(self, shape: Sequence[int], dtype: Any, like: Any) -> Any:
        return np.empty(shape, dtype)

    def is_writable(self, x: Any) -> bool:
        return x.flags.writeable

    def address(self, x: Any) -> int:
        return x.__array_interface__["data"][0]

    def stream(self, gpu: int) -> Tuple[Any, int]:
        """The caller's current one, and its handle."""
        return None, 0


class CuPy(NumPy):
    def gpu_of(self, x: Any) -> int:
        return x.device.id

    def is_dense(self, x: Any) -> bool:
        return x.flags.c_contiguous

    def dense(self, x: Any, dtype: Any) -> Any:
        with x.device:
            return self.module.ascontiguousarray(x, dtype)

    def empty(self, shape: Sequence[int], dtype: Any, like: Any) -> Any:
        with like.device:
            return self.module.empty(shape, dtype)

    def is_writable(self, x: Any) -> bool:
        return True

    def address(self, x: Any) -> int:
        return x.data.ptr

    def stream(self, gpu: int) -> Tuple[Any, int]:
        stream = self.module.cuda.get_current_stream(gpu)
        return stream, stream.ptr


class PyTorch(NumPy):
    def gpu_of(self, x: Any) -> int:
        if not x.is_cuda and x.device.type != "cpu":
            raise ValueError(f"the tensor is on {x.device}; it must be on the CPU or on CUDA")
        return x.get_device()

    def dtype(self, letter: str) -> Any:
        return getattr(self.module, np.dtype(letter).name)

    def letter_of(self, x: Any) -> str:
        name = str(x.dtype).split(".")[-1]
        return np.dtype("float16" if name == "bfloat16" else name).char

    def is_dense(self, x: Any) -> bool:
        return x.is_contiguous() and not x.is_conj() and not x.is_neg()

    def dense(self, x: Any, dtype: Any) -> Any:
        return x.to(dtype).resolve_conj().resolve_neg().contiguous()

    def empty(self, shape: Sequence[int], dtype: Any, like: Any) -> Any:
        return like.new_empty(shape, dtype=dtype)

    def is_writable(self, x: Any) -> bool:
        return True

    def address(self, x: Any) -> int:
        return x.data_ptr()

    def stream(self, gpu: int) -> Tuple[Any, int]:
        # Its streams are never destroyed, so none need be kept.
        return None, 0 if gpu == CPU else self.module.cuda.current_stream(gpu).cuda_stream


_KNOWN = [("numpy", "ndarray", NumPy), ("cupy", "ndarray", CuPy), ("torch", "Tensor", PyTorch)]
_BY_TYPE: Dict[type, NumPy] = {}
_BY_NAME: Dict[str, NumPy] = {}


def library_of(x: Any) -> Any:
    """None for an array of another library."""
    if type(x) not in _BY_TYPE:
        for name, array, library in _KNOWN:
            if name in sys.modules and isinstance(x, getattr(sys.modules[name], array)):
                _BY_TYPE[type(x)] = _BY_NAME.setdefault(name, library(sys.modules[name]))
    return _BY_TYPE.get(type(x))


def borrowed(x: Any) -> Any:
    """Another library's array as one of a known library, with no copy."""
    if not hasattr(x, "__dlpack_device__"):
        raise TypeError(f"a {type(x).__name__} is not an array; it must be of NumPy, CuPy, "
                        "PyTorch, or another library with DLPack")
    on_cpu = x.__dlpack_device__()[0] == 1
    for name in ["numpy"] if on_cpu else ["cupy", "torch"]:
        if importlib.util.find_spec(name):
            return importlib.import_module(name).from_dlpack(x)
    raise TypeError(f"a {type(x).__name__} on a GPU needs CuPy or PyTorch to hold the result")


def returned(y: Any, like: Any) -> Any:
    """The opposite of borrowed(), if that library can take an array back."""
    module = (like.__array_namespace__() if hasattr(like, "__array_namespace__")
              else sys.modules[type(like).__module__.split(".")[0]])
    return module.from_dlpack(y) if hasattr(module, "from_dlpack") else y
