# SPDX-License-Identifier: GPL-3.0-or-later
"""Blocks among stock neighbours: fan-out, odd items, tags, restarts and rewiring."""

import threading
import time

import numpy as np
from gnuradio import blocks, cudsp, filter, gr

import qa_support as qa


def identity(vlen=1):
    return cudsp.moving_average_ff(1, 1, vlen=vlen)


class Edges(qa.TestCase):
    def test_any_port_feeds_both_kinds_of_block(self):
        x = qa.random_samples(self.rng, 700001, np.float32)
        taps = qa.random_samples(self.rng, 9, np.float32)
        source, ours = qa.source(x, tags=[qa.make_tag(0), qa.make_tag(700000)]), identity()
        top, sinks = gr.top_block(), []
        top.connect(source, ours)
        for feed in (source, ours):
            for reader in (filter.fir_filter_fff(1, taps), cudsp.fir_filter_fff(1, taps),
                           cudsp.fir_filter_fff(1, taps, device="cpu")):
                sinks.append(qa.Sink(np.float32))
                top.connect(feed, reader, sinks[-1])
        with qa.environment(CUDSP_BUFFER_MIB=2):  # so that the rings wrap
            top.run()
        for sink in sinks:
            self.assert_close(sink.data(), np.convolve(x.astype(float), taps)[:len(x)])
            self.assertEqual([tag[0] for tag in sink.tags()], [0, 700000])

    def test_odd_rows_and_their_tags_survive_many_laps(self):
        x = qa.random_samples(self.rng, (2003, 1021), np.float32)
        tags = [qa.make_tag(row) for row in range(0, 2003, 11)]
        top, sink = gr.top_block(), qa.Sink(np.float32, 4084)
        top.connect(qa.source(x, tags=tags), identity(1021), identity(1021), sink)
        with qa.environment(CUDSP_BUFFER_MIB=2):
            top.run()
        np.testing.assert_array_equal(sink.data(), x.ravel())
        self.assertEqual([tag[0] for tag in sink.tags()], list(range(0, 2003, 11)))

    def test_a_slow_graph_that_splits_and_rejoins_does_not_stall(self):
        x = np.arange(60000, dtype=np.float32)
        top, ours, join, sink = gr.top_block(), identity(), blocks.sub_ff(), qa.Sink(np.float32)
        top.connect(qa.source(x), ours, blocks.skiphead(4, 8000), (join, 0))
        top.connect(ours, (join, 1))
        top.connect(join, blocks.throttle(4, 2e5), sink)
        top.run()
        np.testing.assert_array_equal(sink.data(), np.full(52000, 8000))

    def test_a_slow_stream_waits_in_no_more_than_a_stock_buffer(self):
        chain = [cudsp.null_source(4), cudsp.multiply_const_ff(2), identity()]
        top, sink = gr.top_block(), qa.Sink(np.float32)
        top.connect(*chain, blocks.head(4, 100), sink)
        top.run()
        for writer, reader in zip(chain, chain[1:]):
            self.assertLessEqual(writer.nitems_written(0) - reader.nitems_read(0), 16384)

    def test_a_hundred_blocks_in_a_row(self):
        x = qa.random_samples(self.rng, 100003, np.float32)
        top, sink = gr.top_block(), qa.Sink(np.float32)
        top.connect(qa.source(x), *[identity() for _ in range(100)], sink)
        top.run()
        np.testing.assert_array_equal(sink.data(), x)


class Restarts(qa.TestCase):
    def test_a_second_run_starts_from_silence(self):
        x = qa.random_samples(self.rng, 10007, np.complex64)
        source, sink, top = qa.source(x), qa.Sink(np.complex64), gr.top_block()
        top.connect(source, cudsp.interp_fir_filter_ccf(3, np.ones(50)),
                    cudsp.moving_average_cc(9, 1),
                    cudsp.fading_channel(cudsp.fixed_link([1, 1j], 5), 1e6),
                    cudsp.channel_model(), sink)
        top.run()
        source.rewind()
        top.run()
        first, second = np.split(sink.data(), 2)
        self.assertEqual(len(first), 3 * len(x) - 8)
        self.assert_close(second, first, 1e-6)

    def test_readers_join_and_leave_a_running_graph(self):
        up = cudsp.interp_fir_filter_fff(4, np.ones(32))
        down = cudsp.fir_filter_fff(4, np.ones(4))
        top = gr.top_block()
        top.connect(blocks.vector_source_f([1] * 1000, True), up, down, blocks.null_sink(4))
        with qa.environment(CUDSP_BUFFER_MIB=2), qa.running(top):
            for reader in (blocks.copy(4), identity(),
                           cudsp.fir_filter_fff(1, [1], device="cpu")):
                qa.wait_until(lambda: down.nitems_written(0) > 1000)
                sink = qa.Sink(np.float32)
                branch = (up, reader, blocks.throttle(4, 1e6), sink)
                top.lock()
                top.connect(*branch)
                top.unlock()
                qa.wait_until(lambda: sink.block.nitems_read(0) > 20000)
                top.lock()
                top.disconnect(*branch)
                top.unlock()
                self.assertEqual(set(sink.data()), {8})
        self.assertEqual(up.error() + down.error(), "")

    def test_the_channels_time_goes_on_across_unlock(self):
        feed, sink = qa.PausedSource(np.ones(2000, np.complex64)), qa.Sink(np.complex64)
        top = gr.top_block()
        top.connect(feed, cudsp.fading_channel(cudsp.fixed_link([1]), 1.0, 0, 0.0123), sink)
        with qa.running(top):
            feed.release(1001)
            qa.wait_until(lambda: sink.block.nitems_read(0) == 1001)
            top.lock()
            top.unlock()
            feed.release()
            top.wait()
        self.assert_close(sink.data(), np.exp(2j * np.pi * 0.0123 * np.arange(2000)))


class Threads(qa.TestCase):
    def test_python_goes_on_while_a_getter_waits_for_a_long_call(self):
        slow = cudsp.convolve_2d_vff(4096, 4096, np.ones((63, 63)), device="cpu")
        top, feed = gr.top_block(), blocks.head(4 * 4096, 4096)
        top.connect(blocks.null_source(4 * 4096), feed, slow, blocks.null_sink(4 * 4096))
        getter = threading.Thread(target=slow.kernel)
        with qa.running(top):
            qa.wait_until(lambda: feed.nitems_written(0) == 4096)
            time.sleep(0.05)
            getter.start()
            time.sleep(0.05)
            self.assertEqual(slow.error(), "")
        getter.join()
        self.assertEqual(slow.nitems_written(0), 0)  # Python could stop it within the frame


if __name__ == "__main__":
    qa.main()
