# SPDX-License-Identifier: GPL-3.0-or-later
"""Generates and runs flowgraphs in which the UDP and DIFI blocks talk over loopback."""

import runpy

import numpy as np

import qa_support as qa
from qa_support import grc, packets
from qa_support.packets import LOOPBACK
from qa_support.tools import ToolCase


class GrcNetwork(ToolCase):
    def carry(self, kind, source, sink):
        with packets.listener() as free:
            port = free.getsockname()[1]
        graph, x = grc.new_graph("trial"), np.arange(1000) / 1024
        chains = [[("blocks_vector_source_x", {"vector": x.tolist(), "repeat": False}),
                   (f"cudsp_{kind}_sink", {"port": port, **sink})],
                  [(f"cudsp_{kind}_source", {"port": port, "address": LOOPBACK, **source}),
                   ("blocks_vector_sink_x", {"id": "heard"})]]
        for chain in chains:
            first, last = (grc.add_block(graph, key, **values) for key, values in chain)
            graph.connect(first.sources[0], last.sinks[0])
        graph.validate()
        self.assertEqual([message for _, message in graph.iter_error_messages()], [])
        generator = grc.platform().Generator(graph, str(self.folder))
        generator.write()
        with qa.running(runpy.run_path(generator.file_path)["trial"]()) as top:
            qa.wait_until(lambda: top.heard.nitems_read(0) >= len(x))
        np.testing.assert_array_equal(top.heard.data(), x)

    def test_udp_with_each_header(self):
        for header in range(3):
            self.carry("udp", {"header": header}, {"header": header})

    def test_difi_with_blank_fields_and_with_zeros_in_them(self):
        self.carry("difi", {}, {})
        self.carry("difi", {"stream_id": 0, "bits": 12}, {"bits": 12, "samples_per_packet": 96})


if __name__ == "__main__":
    qa.main()
