# SPDX-License-Identifier: GPL-3.0-or-later
"""Users' own blocks in Python whose rate varies. Each also runs on gr.basic_block."""

import unittest

import numpy as np
import pmt
from gnuradio import blocks, cudsp, gr

import qa_support as qa
from qa_support import libraries

if qa.SIMULATOR:
    libraries.simulate_cupy()
ON_CARD = qa.ON_CARD and libraries.has("cupy")
BASES = [(gr.basic_block, {}), (cudsp.basic_block, {}),
         *[(cudsp.basic_block, {"arrays": "torch"})] * libraries.has("torch")]


def scripted(work, inputs=1, outputs=1, bases=BASES, **methods):
    """The same block on each base."""
    return [type("scripted", (base,), {"general_work": work, **methods})(
        "scripted", ["f"] * inputs, ["f"] * outputs, **options) for base, options in bases]


def keep_large(self, inputs, outputs):
    x = inputs[0][:len(outputs[0])]
    large = x[x > 2]
    outputs[0][:len(large)] = large
    self.consume_each(len(x))
    return len(large)


@unittest.skipIf(qa.ON_GPU and not libraries.has("cupy"), "on a GPU it needs CuPy")
class BasicBlocks(qa.TestCase):
    def samples(self, count):
        return qa.random_samples(self.rng, count, np.float32)

    def test_only_what_is_made_is_downloaded(self):
        x = self.samples(100003)
        for chunk in (None, 997):
            for block in scripted(keep_large, bases=BASES[1:]):
                np.testing.assert_array_equal(qa.run_block(block, x, chunk=chunk), x[x > 2])
                self.assertEqual(qa.downloaded_bytes([block]),
                                 x[x > 2].nbytes * (block.device() != "cpu"))

    def test_forecast_lets_inputs_go_at_different_rates(self):
        def work(self, inputs, outputs):
            count = len(outputs[0])
            outputs[0][:] = inputs[0][:7 * count:7] + inputs[1][:count]
            self.consume(0, 7 * count)
            self.consume(1, count)
            return count

        fast, slow = self.samples(7 * 20011 + 3), self.samples(20011)
        for block in scripted(work, 2, forecast=lambda _, count, ports: [7 * count, count]):
            sink, = qa.run_ports(block, [fast, slow], "f")
            np.testing.assert_array_equal(sink.data(), fast[:-3:7] + slow)

    def test_its_rate_sizes_the_buffers(self):
        def work(self, inputs, outputs):
            outputs[0][0] = inputs[0][:frame].sum()
            self.consume(0, frame)
            return 1

        frame = 10**6
        block, = scripted(work, bases=BASES[1:2], forecast=lambda _, n, __: [n * frame])
        block.set_relative_rate(1, frame)
        top, sink = gr.top_block(), qa.Sink("f")
        top.connect(blocks.vector_source_f([1] * 999, True), blocks.head(4, 3 * frame + 5),
                    block, sink)
        top.run()
        self.assertEqual(sink.data().tolist(), [frame] * 3)

    def test_an_input_that_is_not_needed_may_end_first(self):
        def work(self, inputs, outputs):
            outputs[0][:] = inputs[0][:len(outputs[0])]
            self.consume(0, len(outputs[0]))
            self.consume(1, len(inputs[1]))
            return len(outputs[0])

        x = self.samples(200003)
        for block in scripted(work, 2, bases=BASES[1:], forecast=lambda _, n, __: [n, 0]):
            sink, = qa.run_ports(block, [x, x[:5]], "f", chunk=9973)
            np.testing.assert_array_equal(sink.data(), x)

    def test_outputs_go_at_different_rates_and_only_the_thin_one_is_downloaded(self):
        def work(self, inputs, outputs):
            outputs[1][:] = inputs[0][:len(outputs[1])]
            self.produce(1, len(outputs[1]))
            self.produce(0, keep_large(self, inputs, outputs))
            return -2  # gr.WORK_CALLED_PRODUCE

        x = self.samples(50000)
        for block in scripted(work, 1, 2):
            top, thin, sums = gr.top_block(), qa.Sink("f"), qa.Sink("f")
            top.connect(qa.source(x), block, thin)
            top.connect((block, 1), cudsp.integrate_ff(1000), sums)
            top.run()
            np.testing.assert_array_equal(thin.data(), x[x > 2])
            self.assert_close(sums.data(), x.reshape(-1, 1000).sum(1))
            if isinstance(block, cudsp.basic_block) and ON_CARD:
                self.assertEqual(qa.downloaded_bytes([block]), x[x > 2].nbytes)

    def test_history_counters_and_tags(self):
        def work(self, inputs, outputs):
            count, first = len(outputs[0]), self.nitems_read(0)
            outputs[0][:] = inputs[0][2:count + 2] - inputs[0][:count]
            for tag in self.get_tags_in_window(0, 0, count):
                self.add_item_tag(0, tag.offset, pmt.intern("seen"), tag.value)
            self.consume(0, count)
            assert self.nitems_read(0) == first + count
            return count

        x = self.samples(5003)
        for block in scripted(work):
            block.set_history(3)
            sink, = qa.run_ports(block, [x], "f", {0: [qa.make_tag(4000)]}, 101)
            np.testing.assert_array_equal(sink.data(), x - np.r_[0, 0, x[:-2]].astype("f"))
            self.assertEqual(sink.tags(), [(4000, "mark", 4000), (4000, "seen", 4000)])

    def test_a_source_ends_its_stream_and_a_sink_takes_all(self):
        def give(self, _, outputs):
            count = min(len(outputs[0]), 30011 - self.nitems_written(0))
            outputs[0][:count] = 1
            return count or -1

        def take(self, inputs, _):
            totals.append(float(inputs[0].sum()))
            self.consume_each(len(inputs[0]))
            return 0

        for source, sink in zip(scripted(give, 0, 1), scripted(take, 1, 0)):
            totals, top = [], gr.top_block()
            top.connect(source, sink)
            top.run()
            self.assertEqual(sum(totals), 30011)

    def test_a_wrong_count_ends_the_block_and_is_named(self):
        for work, methods, pattern in [
                (lambda own, x, y: own.consume(0, len(x[0]) + 1), {}, "on input 0 of"),
                (lambda own, x, y: own.consume(1, 1), {}, "no such port"),
                (lambda own, x, y: own.produce(0, -1), {}, r"produce\(\) on output 0 of -1"),
                (lambda own, x, y: len(y[0]) + 1, {}, r"general_work\(\) returned \d+"),
                (lambda own, x, y: None, {}, r"general_work\(\) returned None"),
                (keep_large, {"forecast": lambda *_: [10**9]}, "needs 1000000000 items"),
                (keep_large, {"forecast": lambda *_: 5}, r"forecast\(\) returned 5")]:
            block, = scripted(work, bases=BASES[1:2], **methods)
            top = gr.top_block()
            top.connect(cudsp.null_source(4), block, blocks.null_sink(4))
            top.run()
            self.assertRegex(block.error(), pattern)


if __name__ == "__main__":
    qa.main()
