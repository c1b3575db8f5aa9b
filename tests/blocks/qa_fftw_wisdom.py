# SPDX-License-Identifier: GPL-3.0-or-later
"""What FFTW has learnt by timing plans outlives a program: GNU Radio's, and ours."""

import os
import sys

import qa_support as qa
from qa_support.tools import ToolCase

OURS, STOCK = "cudsp.fft_vcc({}, True, [], device='cpu')", "fft.fft_vcc({}, True, [])"


def plans(file):
    return {line for line in file.read_text().splitlines() if line.startswith("  (")}


class Wisdom(ToolCase):
    def launch(self, *calls, **variables):
        inherited = {name: value for name, value in os.environ.items()
                     if not name.startswith(("XDG_", "GR_CACHE", "GR_PREFS"))}
        printed = self.call(
            [sys.executable, "-c", "; ".join(["from gnuradio import cudsp, fft", *calls])],
            env={**inherited, "HOME": str(self.folder), **variables})
        self.assertNotIn("wisdom", printed)

    def test_the_file_of_gnu_radio_is_kept(self):
        self.launch(STOCK.format(48))
        file, = self.folder.rglob("*fftw_wisdom")
        before = plans(file)
        self.assertTrue(before)
        self.launch(OURS.format(1024), STOCK.format(64))
        self.assertLess(before, plans(file))

    def test_a_size_is_timed_once_and_a_damaged_file_is_replaced(self):
        self.launch(OURS.format(1024))
        file, = self.folder.glob(".cache/gr-cudsp/*")
        first, inode = plans(file), file.stat().st_ino
        self.launch(OURS.format(1024))
        self.assertEqual(file.stat().st_ino, inode)  # each timed plan makes a new file
        self.launch(OURS.format(96))
        self.assertLess(first, plans(file))
        file.write_text(file.read_text()[:150])
        self.launch(OURS.format(96))
        self.assertGreater(len(plans(file)), 1)

    def test_a_folder_that_cannot_be_made_is_no_error(self):
        (self.folder / "file").touch()
        self.launch(OURS.format(96), XDG_CACHE_HOME=str(self.folder / "file"))
        self.assertEqual(list(self.folder.rglob("*.wisdom*")), [])


if __name__ == "__main__":
    qa.main()
