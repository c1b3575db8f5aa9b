# SPDX-License-Identifier: GPL-3.0-or-later
"""The released version's GRC examples compile, and give the samples that they gave."""

import os
import sys
import unittest
from importlib.util import find_spec
from pathlib import Path

import numpy as np
from gnuradio.cudsp import build_info

import examples
import qa_support as qa
from qa_support.tools import ToolCase

STORED = sorted((Path(__file__).resolve().parent / "fixtures/examples").glob("*.grc"))


class StoredExamples(ToolCase):
    @unittest.skipUnless(find_spec("gnuradio.qtgui"), "needs gr-qtgui")
    def test_each_gives_the_same_samples(self):
        self.assertEqual([path.stem for path in STORED], list(examples.OUTPUTS))
        for path in STORED:
            # The changelog's upgrade step for a Channel Model that was stored with no seed.
            Path(path.name).write_text(path.read_text().replace(
                "id: cudsp_channel_model\n  parameters:\n",
                "id: cudsp_channel_model\n  parameters:\n    seed: '0'\n"))
        self.call(["grcc", *(path.name for path in STORED)], env={
            **os.environ, "HOME": os.getcwd(), "GRC_BLOCKS_PATH": str(build_info.GRC_BLOCKS)})
        for path in STORED:
            with self.subTest(path.stem), np.load(path.with_suffix(".npz")) as released:
                self.call([sys.executable, examples.__file__, path.stem])
                with np.load(f"{path.stem}.npz") as now:
                    for name, samples in released.items():
                        self.assertTrue(samples.any())
                        self.assert_close(now[name], samples)


if __name__ == "__main__":
    qa.main()
