# SPDX-License-Identifier: GPL-3.0-or-later
"""Failures that nobody asks about, and the setters that blocks inherit from GNU Radio."""

import subprocess
import sys

import numpy as np
from gnuradio import analog, blocks, cudsp, filter, gr

import qa_support as qa

FAILING_PROGRAM = """
import atexit, sys
import numpy as np
from gnuradio import blocks, cudsp, gr

def fail(x):
    raise MemoryError("the cause")

block, top = cudsp.apply(fail, [np.float32], [np.float32], device="cpu"), gr.top_block()
top.connect(blocks.null_source(4), block, blocks.null_sink(4))
top.run()
atexit.register(print, "tidied up")
"""


class UnreadFailures(qa.TestCase):
    def run_program(self, ending):
        return subprocess.run([sys.executable, "-c", FAILING_PROGRAM + ending],
                              capture_output=True, text=True, timeout=120)

    def test_they_reach_stderr_and_the_status(self):
        for ending, status in (("", 1), ("sys.exit(0)", 1), ("del top, block", 1),
                               ("sys.exit(3)", 3)):
            with self.subTest(ending):
                result = self.run_program(ending)
                self.assertEqual(result.returncode, status)
                self.assertIn("MemoryError: the cause", result.stderr)
                self.assertIn("tidied up", result.stdout)

    def test_one_that_was_read_is_the_programs_own_business(self):
        result = self.run_program("assert block.error()")
        self.assertEqual(result.returncode, 0)
        self.assertNotIn("gr-cudsp: a block failed", result.stderr)


class InheritedSetters(qa.TestCase):
    def test_those_that_would_break_a_block_raise(self):
        for block, name, arguments in [
                (cudsp.fir_filter_ccf(2, [1, 1]), "set_decimation", [4]),
                (cudsp.stream_to_vector(4, 2), "set_decimation", [4]),
                (cudsp.vector_to_stream(4, 2), "set_interpolation", [2**20]),
                (cudsp.add_ff(), "set_relative_rate", [2, 1]),
                (cudsp.add_ff(), "set_inverse_relative_rate", [2]),
                (cudsp.quadrature_demod_cf(1), "set_history", [1]),
                (cudsp.pfb.channelizer_ccf(4), "set_relative_rate", [2, 1])]:
            self.assert_refuses(f"{name}.*make a new block", getattr(block, name), *arguments)

    def test_a_blocks_own_setter_stays(self):
        block = cudsp.repeat(4, 2)
        block.set_interpolation(3)
        x = qa.random_samples(self.rng, 101, np.float32)
        np.testing.assert_array_equal(qa.run_block(block, x), x.repeat(3))

    def test_an_output_multiple_keeps_the_blocks_own(self):
        x, taps = (qa.random_samples(self.rng, n, np.float32) for n in (10006, 31))
        for setter in ("set_output_multiple", "set_alignment"):
            block = cudsp.interp_fir_filter_fff(3, taps)
            getattr(block, setter)(2)
            self.assert_close(qa.run_block(block, x),
                              qa.run_block(filter.interp_fir_filter_fff(3, taps), x))


class ShortCalls(qa.TestCase):
    def test_a_stock_block_that_reads_past_its_call(self):
        def levels():
            top, sink = gr.top_block(), qa.Sink(np.complex64)
            top.connect(cudsp.sig_source_c(100, analog.GR_SIN_WAVE, 10, 100),
                        analog.agc3_cc(1e-2, 1e-3, 1, 1, 17), blocks.head(8, 50000), sink)
            top.run()
            return abs(sink.data())

        for _ in range(50):
            np.testing.assert_allclose(levels(), 1, 1e-3)


if __name__ == "__main__":
    qa.main()
