# SPDX-License-Identifier: GPL-3.0-or-later
"""stats() and report()."""

import os
import re
import subprocess
import sys
import tempfile
import time
import weakref

import numpy as np
from gnuradio import blocks, cudsp, filter, gr

import qa_support as qa

ITEMS = 100003


class Report(qa.TestCase):
    def setUp(self):
        super().setUp()
        self.source = qa.source(np.ones(ITEMS, np.complex64))
        self.chain = {"up": cudsp.interp_fir_filter_ccf(2, [1, 1]),
                      "gain": blocks.multiply_const_cc(2),
                      "power": cudsp.complex_to_mag_squared(),
                      "mean": cudsp.moving_average_ff(4, 1),
                      "smooth": filter.fir_filter_fff(1, [1]),
                      "last": cudsp.multiply_const_ff(1), "end": blocks.probe_signal_f()}
        for name, block in self.chain.items():
            block.set_block_alias(f"{name}_{block.unique_id()}")
        self.top = gr.top_block()
        self.top.connect(self.source, *self.chain.values())

    def tearDown(self):
        del self.top, self.chain

    def test_stats_count_the_last_run(self):
        self.assertEqual(self.chain["power"].stats(),
                         dict.fromkeys(["calls", "uploaded_bytes", "downloaded_bytes",
                                        "device_bytes", "busy_seconds"], 0))
        for _ in range(2):
            self.source.rewind()
            self.top.run()
            for name, up, down in [("up", 8, 16), ("power", 16, 0), ("mean", 0, 8)]:
                stats = self.chain[name].stats()
                self.assertEqual((stats["uploaded_bytes"], stats["downloaded_bytes"]),
                                 (up * ITEMS, down * ITEMS) if qa.ON_CARD else (0, 0))
                self.assertEqual(stats["device_bytes"] > 0, qa.ON_CARD)
                self.assertGreater(stats["calls"], 0)
                self.assertGreater(stats["busy_seconds"], 0)

    def test_it_names_each_crossing_and_its_fix(self):
        self.top.run()
        text = re.sub(r"_\d+", "", cudsp.report())
        rows = re.findall(r"(?m)^(\w+) +(\S+) +[\d.]+ \w? +(\d+)%$", text)
        self.assertCountEqual([row[:2] for row in rows], [
            (name, self.chain[name].device()) for name in ("up", "power", "mean", "last")])
        busy = [int(row[2]) for row in rows]
        self.assertEqual(busy, sorted(busy, reverse=True))
        self.assertAlmostEqual(int(re.search(r"total .* (\d+)%", text)[1]), sum(busy), delta=3)
        self.assertIn("edges cross PCIe" if qa.ON_CARD else "edges would cross", text)
        fixes = dict(re.findall(r"-> (\w+): [\d.]+ \w?B/s(?:; use (.*))?", text))
        del fixes["up"]
        self.assertEqual(fixes, {"gain": "cudsp.multiply_const_cc", "end": "",
                                 "power": "cudsp.multiply_const_cc",
                                 "smooth": "cudsp.fir_filter_fff",
                                 "last": "cudsp.fir_filter_fff"})

    def test_it_promises_no_fix_from_a_twin_that_runs_on_the_cpu(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        np.ones(ITEMS, np.float32).tofile(f"{folder.name}/in")
        top = gr.top_block()
        top.connect(blocks.file_source(4, f"{folder.name}/in"), cudsp.add_ff(),
                    blocks.file_sink(4, f"{folder.name}/out"))
        top.run()
        text = cudsp.report()
        self.assertNotRegex(text, "B/s; use")
        self.assertCountEqual(re.findall(r"; cudsp\.(\w+) .* crossing would remain", text),
                              ["file_source", "file_sink"])

    def test_blocks_have_their_attributes_names_and_like_branches_share_lines(self):
        top = gr.top_block()
        top.radio = qa.source(np.ones(4000, np.complex64))
        top.receivers = [cudsp.wfm_rcv(240000, 5) for _ in range(40)]
        top.speaker = blocks.null_sink(4)
        for port, receiver in enumerate(top.receivers):
            top.connect(top.radio, receiver, (top.speaker, port))
        top.run()
        text = cudsp.report()
        self.assertLess(len(text.splitlines()), 11, text)
        self.assertRegex(text, r"receivers\[0\].audio_filter and 39 like it +\w")
        self.assertRegex(text, r"-> speaker and 39 like it: ")
        shared, = re.findall(r"radio -> receivers\[0\].\w+ and 39 more: ([\d.]+ \w?B/s)", text)
        self.assertIn(f"with {shared} up", text)

    def test_odd_attributes_neither_stop_the_start_nor_change_the_names(self):
        top = gr.top_block()
        top.gone = weakref.proxy(set())
        top.unmade = [gr.hier_block2.__new__(gr.hier_block2), top.gone]
        top.control = gr.hier_block2("control", *[gr.io_signature(0, 0, 0)] * 2)
        top.control.parent = top
        top.gain = top.control.target = cudsp.multiply_const_ff(2)
        top.connect(qa.source(np.ones(9, "f")), top.gain, blocks.null_sink(4))
        top.start(max_noutput_items=4096)
        top.wait()
        self.assertEqual(top.max_noutput_items(), 4096)
        self.assertRegex(cudsp.report(), r"(?m)^gain ")
        del top.control.parent

    def test_the_block_that_sets_the_pace_comes_first(self):
        class Slow(gr.sync_block):
            def work(self, inputs, outputs):
                time.sleep(0.05)
                return min(len(inputs[0]), 1000)

        for place, advice in enumerate(["It is a source", "It is a throttle", "on the CPU"]):
            top = gr.top_block()
            top.first = blocks.null_source(4) if place else qa.PausedSource(np.ones(9, "f"))
            top.second = cudsp.throttle(4, 1e4) if place == 1 else blocks.copy(4)
            top.third = Slow("slow", ["f"], None) if place == 2 else blocks.null_sink(4)
            top.connect(top.first, cudsp.add_ff(), top.second, cudsp.add_ff(), top.third)
            wanted = f"Bottleneck: {('first', 'second', 'third')[place]}, .*{advice}"
            with self.subTest(wanted), qa.running(top):
                qa.wait_until(lambda: re.match(wanted, cudsp.report()), 10)

    def test_the_environment_has_it_printed_once(self):
        code = ("from gnuradio import blocks, cudsp, gr; top = gr.top_block(); top.connect("
                "blocks.vector_source_f([1]), cudsp.add_ff(), cudsp.add_ff(), "
                "blocks.null_sink(4)); top.run()")
        for value, tables in (("1", 1), ("0", 0)):
            done = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True,
                                  env={**os.environ, "CUDSP_REPORT": value}, check=True)
            self.assertEqual(done.stderr.count("items/s"), tables)


if __name__ == "__main__":
    qa.main()
