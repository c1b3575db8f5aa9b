# SPDX-License-Identifier: GPL-3.0-or-later
"""mypy checks a user's program, and help() shows real signatures."""

import inspect
import os
import re
import shutil
from pathlib import Path

import cudsp_arrays
from gnuradio import cudsp

import qa_support as qa
from qa_support.tools import BUILD, ToolCase

PROGRAM = """
import cudsp_arrays
import numpy as np
from gnuradio import cudsp, gr

top = gr.top_block()
agc = cudsp.agc_cc(1e-3, max_gain=10, device="cpu")
gain: float = agc.gain()
agc.set_max_noutput_items(100)
cudsp.rational_resampler_ccf(3, 2, np.ones(9)).set_taps([1.0, 2.0])
channel = cudsp.fading_channel(cudsp.tdl_link("TDLC300-100"), 1e6)
y = cudsp_arrays.dc_blocker(32)(np.ones(9))
cudsp.agc_cc(rates=1)  # wrong
agc.set_rate("fast")  # wrong
name: int = agc.device()  # wrong
cudsp.agc_zz()  # wrong
cudsp.multiply_const_ff(1j)  # wrong
cudsp.head(8)  # wrong
channel.set_gain_db("loud")  # wrong
cudsp.tdl_link(3)  # wrong
cudsp_arrays.dc_blocker(3.5)  # wrong
cudsp_arrays.rational_resampler(3, 2).set_tap([1])  # wrong
"""


class Types(ToolCase):
    def test_mypy_finds_the_wrong_lines_and_no_others(self):
        if not shutil.which("mypy"):
            self.skipTest("needs mypy")
        Path("program.py").write_text(PROGRAM)
        printed = self.call(["mypy", "--ignore-missing-imports", "--follow-imports=silent",
                             "program.py"], status=1,
                            env={**os.environ, "PYTHONPATH": str(BUILD / "python")})
        self.assertEqual(
            sorted({int(line) for line in re.findall(r"program.py:(\d+): error", printed)}),
            [number for number, line in enumerate(PROGRAM.split("\n"), 1) if "wrong" in line],
            printed)

    def test_every_class_shows_its_arguments(self):
        for module in (cudsp, cudsp_arrays):
            for name, thing in vars(module).items():
                if not inspect.isclass(thing) or name in ("Operation", "channel_link"):
                    continue
                with self.subTest(name):
                    has_new = inspect.isfunction(thing.__new__)
                    made = thing.__new__ if has_new else thing.__init__
                    text = (str(inspect.signature(made)) if inspect.isfunction(made)
                            else made.__doc__.split("\n")[0])
                    self.assertNotRegex(text, r"\*\w|\barg\d")
                    self.assertTrue(inspect.getdoc(thing))


if __name__ == "__main__":
    qa.main()
