# SPDX-License-Identifier: GPL-3.0-or-later
"""Follows each tutorial from top to bottom in one folder, and checks the output that it shows.

The note after a code block's language says what to do with the block:

    python, sh                run it
    python saved as NAME      write it to that file
    text output               the last run printed these lines
    text output with timings  the same, but for the numbers and the order of the lines
"""

import os
import re
import shutil
import sys
from importlib.util import find_spec
from pathlib import Path

import qa_support as qa
from qa_support.tools import BUILD, SOURCE, TUTORIALS, ToolCase


def lines_of(text):
    return [" ".join(line.split()) for line in text.splitlines() if line.strip()]


def without_timings(lines):
    # Which block is the bottleneck of a short run depends on the machine's load.
    return {re.sub(r"\b\d[\d.]*( [kMGT]\b| [kMGT]?B/s)?", "#", line)
            for line in lines if not line.startswith("Bottleneck")}


class Tutorials(ToolCase):
    def follow(self, page):
        if "import torch" in page.read_text() and not find_spec("torch"):
            self.skipTest("needs torch")
        # The tutorials show what the CPU prints.
        environment = {**os.environ, "CUDSP_DEVICE": "cpu", "MPLBACKEND": "agg",
                       "HOME": os.getcwd(), "GRC_BLOCKS_PATH": str(SOURCE / "grc"),
                       "PATH": os.pathsep.join([str(BUILD / "bin"),
                                                str(Path(sys.executable).parent),
                                                os.environ["PATH"]])}
        text, printed = page.read_text(), []
        for name in re.findall(r"\]\(([\w-]+\.(?!md\b)\w+)\)", text):  # the files to download
            shutil.copy(page.parent / name, name)
        for kind, code in re.findall(r"(?ms)^```(.*?)\n(.*?)^```", text):
            if kind in ("python", "sh"):
                program = [sys.executable, "-c"] if kind == "python" else ["bash", "-ec"]
                printed = lines_of(self.call([*program, code], env=environment))
            elif " saved as " in kind:
                Path(kind.split()[-1]).write_text(code)
            elif kind == "text output":
                self.assertEqual([line for line in lines_of(code) if line not in printed], [],
                                 "\n".join(printed))
            else:
                self.assertEqual(kind, "text output with timings")
                self.assertEqual(without_timings(lines_of(code)) - without_timings(printed),
                                 set(), "\n".join(printed))

    def test_each_prints_what_it_shows(self):
        self.assertTrue(TUTORIALS)
        for page in TUTORIALS:
            with self.subTest(page.name):
                self.setUp()  # a new folder
                self.follow(page)


if __name__ == "__main__":
    qa.main()
