# SPDX-License-Identifier: GPL-3.0-or-later
"""Only that it is never early is timed, which no load can change."""

import time

import numpy as np
from gnuradio import blocks, cudsp, gr

import qa_support as qa


class Throttle(qa.TestCase):
    def timed(self, block, samples, tags=()):
        started = time.monotonic()
        sink, = qa.run_ports(block, [samples], samples.dtype, {0: tags}, outputs=1)
        np.testing.assert_array_equal(sink.data(), samples)
        return time.monotonic() - started, sink

    def test_items_and_tags_pass_and_not_early(self):
        x = qa.random_samples(self.rng, 20011, np.complex64)
        seconds, sink = self.timed(cudsp.throttle(8, 1e5), x, [qa.make_tag(7, "rx_rate", 1e9)])
        self.assertGreater(seconds, 0.2)
        self.assertEqual(sink.tags(), [(7, "rx_rate", 1e9)])

    def test_a_tag_sets_the_rate_from_its_item_on(self):
        block = cudsp.throttle(4, 1e-3, False)
        tags = [qa.make_tag(0, "rx_rate", 1e4), qa.make_tag(2000, "rx_rate", 1e9)]
        seconds, _ = self.timed(block, np.arange(3001, dtype=np.float32), tags)
        self.assertGreater(seconds, 0.2)
        self.assertEqual(block.sample_rate(), 1e9)

    def test_chunks_are_limited(self):
        block = cudsp.throttle(4, 1e9, True, 10)
        self.timed(block, np.arange(1009, dtype=np.float32))
        self.assertGreaterEqual(block.stats()["calls"], 101)

    def test_it_holds_up_no_setter_no_stop_and_no_other_branch(self):
        top, source = gr.top_block(), cudsp.null_source(8)
        slow, other, late = cudsp.throttle(8, 1e-6), blocks.null_sink(8), blocks.null_sink(8)
        top.connect(source, slow, late)
        top.connect(source, cudsp.copy(8), other)
        with qa.running(top):
            qa.wait_until(lambda: other.nitems_read(0) > 1000)
            self.assertEqual(late.nitems_read(0), 0)
            slow.set_sample_rate(1e6)
            qa.wait_until(lambda: late.nitems_read(0) > 30000)
            slow.set_sample_rate(1e-6)

    def test_items_stay_on_the_device_and_the_output_is_optional(self):
        for tail in ([], [cudsp.null_sink(8)]):
            top, block = gr.top_block(), cudsp.throttle(8, 1e7)
            top.connect(cudsp.null_source(8), cudsp.head(8, 300007), block, *tail)
            top.run()
            self.assertEqual(block.nitems_read(0), 300007)
            self.assertEqual([block.stats()[f"{way}loaded_bytes"] for way in ("up", "down")],
                             [0, 0])

    def test_bad_rates_are_refused(self):
        for rate in (0, -1, np.nan):
            self.assert_refuses("samples_per_sec", cudsp.throttle, 8, rate)
            self.assert_refuses("rate", cudsp.throttle(8, 1).set_sample_rate, rate)


if __name__ == "__main__":
    qa.main()
