# SPDX-License-Identifier: GPL-3.0-or-later
"""Adds to fixtures/ with a build of the released commit a383203. Never run it on a later one.

    CUDSP_BUILD_DIR=OLD/build PYTHONPATH=OLD/build/python:tests/support \\
        python3 tests/compatibility/make_later_fixtures.py

fixtures/examples holds that commit's examples, unchanged.
"""

import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

import numpy as np
from gnuradio import cudsp
from gnuradio.cudsp import build_info

import examples
import stored_links
from qa_support.replay import drive

FIXTURES = Path(__file__).resolve().parent / "fixtures"


def write_links() -> None:
    record = drive(np.random.default_rng(3), np.arange(17) * 0.02, antennas=(1, 1), speed=15)
    cudsp.save_paths(FIXTURES / "drive.npz", **record)
    for name in ("drive.npz", "cell.yaml"):
        shutil.copy(FIXTURES / name, ".")
    np.savez_compressed(FIXTURES / "links.npz", **stored_links.of_scenario(),
                        **stored_links.of_path_file())


def write_examples() -> None:
    subprocess.run(["grcc", *FIXTURES.glob("examples/*.grc")], check=True, env={
        **os.environ, "HOME": os.getcwd(), "GRC_BLOCKS_PATH": str(build_info.GRC_BLOCKS)})
    for name in examples.OUTPUTS:
        subprocess.run([sys.executable, examples.__file__, name], check=True)
        shutil.copy(f"{name}.npz", FIXTURES / "examples")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        os.chdir(folder)
        write_links()
        write_examples()
