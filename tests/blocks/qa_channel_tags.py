# SPDX-License-Identifier: GPL-3.0-or-later
"""How tags pass through fading_channel."""

import numpy as np
from gnuradio import blocks, cudsp, gr

import qa_support as qa
from qa_support.channels import random_inputs, run

RATE = 30.72e6


class Tags(qa.TestCase):
    def test_tags_follow_their_links_and_copies_appear_once(self):
        links = [
            cudsp.tdl_link("EPA", 2, 2, delay=100),
            cudsp.fixed_link([[[1], [1]]], delay=3)]
        tags = {0: [qa.make_tag(5)], 1: [qa.make_tag(5), qa.make_tag(5, "other")],
                2: [qa.make_tag(50)]}
        x = random_inputs(self.rng, 3, 500)
        for combine in (True, False):
            channel = cudsp.fading_channel(links, RATE, combine=combine)
            late = channel.latency()
            first = [(105 + late, "mark", 5), (105 + late, "other", 5)]
            second = [(53 + late, "mark", 50)]
            sinks = qa.run_ports(channel, x, np.complex64, tags, chunk=13)
            expected = [second + first] * 2 if combine else [first, first, second, second]
            self.assertEqual([sink.tags() for sink in sinks], expected)

    def test_copies_are_told_by_value_among_many_on_one_sample(self):
        def tags(first, end):
            values = [value for n in range(first, end) for value in (
                n, n + 0.5, complex(n, 1), f"text {n}", [n, "x"], (1, n), {"n": n},
                np.array([n], np.float32))]
            return [qa.make_tag(3, "key", value) for value in values]

        channel = cudsp.fading_channel([cudsp.fixed_link([1])] * 3, RATE)
        given = {0: tags(0, 200) + tags(0, 1), 1: tags(100, 300), 2: tags(0, 400)}
        sink, = qa.run_ports(channel, random_inputs(self.rng, 3, 9), np.complex64, given)
        self.assertEqual([str(tag.value) for tag in sink.block.tags()],
                         [str(tag.value) for tag in given[0] + tags(200, 400)])

    def test_fixed_tags_keep_their_offsets_on_links_of_any_delay(self):
        links = [cudsp.tdl_link("EPA", delay=100), cudsp.fixed_link([1])]
        tags = [qa.make_tag(5), qa.make_tag(5, "length"), qa.make_tag(499, "time")]
        channel = cudsp.fading_channel(links, RATE, fixed_tags=("length", "time"))
        sink, = qa.run_ports(channel, random_inputs(self.rng, 2, 500), np.complex64,
                             {0: tags, 1: tags}, chunk=13)
        self.assertEqual(sink.tags(), [(5, "length", 5), (13, "mark", 5), (113, "mark", 5),
                                       (499, "time", 499)])

    def test_packets_pass_a_tagged_stream_block(self):
        link, x = cudsp.tdl_link("EPA5"), random_inputs(self.rng, 1, 1000)
        top, sink = gr.top_block(), qa.Sink(np.complex64)
        top.connect(qa.source(x[0]), blocks.stream_to_tagged_stream(8, 1, 100, "length"),
                    cudsp.fading_channel(link, RATE, fixed_tags=["length"], seed=0),
                    blocks.tagged_stream_mux(8, "length"), sink)
        top.run()
        self.assert_close(sink.data(), run(cudsp.fading_channel(link, RATE, seed=0), x))
        self.assertEqual(sink.tags(), [(n, "length", 100) for n in range(0, 1000, 100)])


if __name__ == "__main__":
    qa.main()
