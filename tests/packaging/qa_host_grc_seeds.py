# SPDX-License-Identifier: GPL-3.0-or-later
"""A new GRC block has noise and fading of its own, and a stored 0 is a seed like any other."""

import runpy
from unittest import mock

import numpy as np
from gnuradio import cudsp
from gnuradio.grc.core import Messages

import qa_support as qa
from qa_support import grc
from qa_support.tools import ToolCase

NOISY = {"channel_model": {"noise_voltage": 1}, "multi_link_channel": {"noise_power": 1},
         "replay_channel": {"noise_power": 1}, "satellite_channel": {"noise_power": 1},
         "site_channel": {"noise_power": 1}}


class GrcSeeds(ToolCase):
    def output(self, key, **values):
        graph = grc.new_graph("trial")
        block = grc.add_block(graph, key, **values)
        ones = {"key": "blocks_vector_source_x", "vector": "[1] * 999", "repeat": True}
        for port in block.active_sinks:
            if port.domain == "stream":
                graph.connect(grc.add_block(graph, **ones).sources[0], port)
        for number, port in enumerate(block.active_sources):
            head = grc.add_block(graph, "blocks_head", num_items=503)
            sink = grc.add_block(graph, "blocks_vector_sink_x", id=f"sink{number}")
            graph.connect(port, head.sinks[0])
            graph.connect(head.sources[0], sink.sinks[0])
        generator = grc.platform().Generator(graph, str(self.folder))
        with mock.patch.object(Messages, "send_warning"):  # that there is no Throttle
            generator.write()
        top = runpy.run_path(generator.file_path)["trial"]()
        top.run()
        return np.array(top.sink0.data())

    def test_every_block_with_a_seed(self):
        cudsp.save_paths("drive.npz", times=[0], delays=[[0]], gains=[[1]], aod_deg=0,
                         aoa_deg=180, zod_deg=90, zoa_deg=90)
        keys = [key for key in grc.descriptors()
                if "seed" in grc.new_graph("trial").new_block(key).params]
        self.assertGreaterEqual(len(keys), 9)
        for key in keys:
            with self.subTest(key):
                values = NOISY.get(key[len("cudsp_"):], {})
                new, another, stored, again = (self.output(key, **values, **seed) for seed in
                                               ({}, {}, {"seed": 0}, {"seed": 0}))
                self.assert_close(again, stored)
                self.assertGreater(qa.relative_error(new, another), 0.01)
                self.assertGreater(qa.relative_error(new, stored), 0.01)


if __name__ == "__main__":
    qa.main()
