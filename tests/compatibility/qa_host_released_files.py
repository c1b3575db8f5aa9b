# SPDX-License-Identifier: GPL-3.0-or-later
"""What users stored with the released version opens whole, and means the same."""

import json
import os
import runpy
import shutil
from pathlib import Path

import numpy as np
from gnuradio.cudsp import build_info

import qa_support as qa
from qa_support import grc
from qa_support.tools import ToolCase

FIXTURES = Path(__file__).resolve().parent / "fixtures"


class StoredFiles(ToolCase):
    def setUp(self):
        super().setUp()
        shutil.copytree(FIXTURES, ".", dirs_exist_ok=True)

    def assert_holds(self, actual, released):
        """All of the released JSON, and perhaps more."""
        if isinstance(released, dict):
            for key, value in released.items():
                self.assert_holds(actual[key], value)
        elif isinstance(released, list):
            self.assertGreaterEqual(len(actual), len(released))
            for pair in zip(actual, released):
                self.assert_holds(*pair)
        elif isinstance(released, float):
            self.assert_close(actual, released)
        else:
            self.assertEqual(actual, released)

    def assert_is_the_recording(self, name, runs):
        new, old = (json.loads(Path(f"{stem}.sigmf-meta").read_text())["global"]
                    for stem in (name, "faded"))
        for key in ("core:datatype", "core:num_channels", "core:sample_rate", "cudsp:channels"):
            self.assert_holds(new[key], old[key])
        self.assertEqual(len(new["cudsp:channels"]), runs)
        self.assert_close(np.fromfile(f"{name}.sigmf-data", np.complex64),
                          np.fromfile("faded.sigmf-data", np.complex64))

    def test_a_profile_and_a_command_give_the_same_recording(self):
        self.run_tool("channel", "chirp.cf32", "again.sigmf-meta",
                      *Path("faded.flags").read_text().split())
        self.assert_is_the_recording("again", runs=1)

    def test_a_recording_keeps_its_samples_and_its_history(self):
        self.run_tool("channel", "faded.sigmf-meta", "copy.sigmf-meta")
        self.assert_is_the_recording("copy", runs=2)

    def test_a_flowgraph_loads_with_every_value(self):
        stored = grc.platform().parse_flow_graph("all_blocks.grc")
        graph = grc.platform().make_flow_graph()
        graph.import_data(stored)
        self.assertEqual(len(graph.connections), len(stored["connections"]))
        for block in stored["blocks"]:
            if block["id"].startswith("cudsp_"):
                loaded = graph.get_block(block["name"]).export_data()
                self.assert_holds(loaded["parameters"], block["parameters"])

    def test_a_flowgraph_compiles_and_gives_the_same_samples(self):
        self.call(["grcc", "all_blocks.grc"], env={
            **os.environ, "HOME": os.getcwd(), "GRC_BLOCKS_PATH": str(build_info.GRC_BLOCKS)})
        top = runpy.run_path("all_blocks.py")["all_blocks"]()
        top.run()
        with np.load("all_blocks.npz") as released:
            for name, samples in released.items():
                with self.subTest(name):
                    self.assertTrue(samples.any())
                    self.assert_close(getattr(top, name).data(), samples)


if __name__ == "__main__":
    qa.main()
