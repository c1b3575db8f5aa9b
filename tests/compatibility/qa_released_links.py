# SPDX-License-Identifier: GPL-3.0-or-later
"""A scenario and a path file give the samples that they gave, on every device."""

import shutil
from pathlib import Path

import numpy as np

import qa_support as qa
import stored_links
from qa_support.tools import ToolCase

FIXTURES = Path(__file__).resolve().parent / "fixtures"


class StoredLinks(ToolCase):
    def check(self, run):
        for name in ("drive.npz", "cell.yaml"):
            shutil.copy(FIXTURES / name, ".")
        with np.load(FIXTURES / "links.npz") as released:
            for name, samples in run().items():
                with self.subTest(name):
                    self.assertGreater(np.abs(released[name]).max(), 0.1)
                    self.assert_close(samples, released[name])

    def test_a_scenario_with_a_seed(self):
        self.check(stored_links.of_scenario)

    def test_a_path_file(self):
        self.check(stored_links.of_path_file)


if __name__ == "__main__":
    qa.main()
