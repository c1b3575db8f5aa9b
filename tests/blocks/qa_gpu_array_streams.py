# SPDX-License-Identifier: GPL-3.0-or-later
"""An operation whose calls come on different streams of CuPy or PyTorch."""

import sys

import cudsp_arrays
import numpy as np

import qa_support as qa
from qa_support import libraries

TAPS = np.hanning(302)


class Streams(qa.TestCase):
    def test_calls_may_change_streams(self):
        on_gpu = [one for one in libraries.available() if one.name in ("cupy", "torch cuda")]
        if not on_gpu:
            self.skipTest("needs a GPU, and CuPy or PyTorch")
        x = qa.random_samples(self.rng, (40, 100003), "F")
        expected = cudsp_arrays.fir_filter(1, TAPS)(x.ravel())
        for library in on_gpu:
            cuda = sys.modules[library.name.split()[0]].cuda
            smooth, sent, pieces = cudsp_arrays.fir_filter(1, TAPS), library.send(x), []
            options = {"non_blocking": True} if library.name == "cupy" else {}
            streams = [cuda.Stream(**options) for _ in range(3)]
            library.fetch(sent[0, :1])
            for number, piece in enumerate(sent):
                stream = streams[number % 3]
                with stream if library.name == "cupy" else cuda.stream(stream):
                    pieces.append(smooth(piece))
            for stream in streams:
                stream.synchronize()
            self.assert_close(list(map(library.fetch, pieces)), expected)

    def test_another_library_may_reuse_its_array_once_the_call_returns(self):
        if not (qa.ON_GPU and libraries.has("cupy")):
            self.skipTest("needs a GPU and CuPy")
        import cupy
        taps, x = np.ones(2**14), cupy.ones(2**22, "f")
        smooth, theirs = cudsp_arrays.fir_filter(1, taps), cupy.cuda.Stream(non_blocking=True)
        smooth(x)
        cupy.cuda.Device().synchronize()
        y = smooth(libraries.Foreign(x))
        with theirs:
            x.fill(0)
        cupy.cuda.Device().synchronize()
        self.assert_close(y.array.get(), np.full(len(x), len(taps)), 1e-4)


if __name__ == "__main__":
    qa.main()
