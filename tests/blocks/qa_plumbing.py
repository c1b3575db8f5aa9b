# SPDX-License-Identifier: GPL-3.0-or-later
"""Blocks that move items: changes while they run, ends, and sizes that stock mishandles."""

import numpy as np
import pmt
from gnuradio import blocks, cudsp, gr

import qa_support as qa

RAMP = np.arange(1, 3002, dtype=np.int32)


def pair(value):
    return pmt.cons(pmt.PMT_NIL, pmt.to_pmt(value))


class Changes(qa.TestCase):
    def changed(self, block, after, change):
        """The output of RAMP, with a change once `after` items have been taken, and the
        offsets of the tags that were on every 500th item."""
        feed, sink, top = qa.PausedSource(RAMP), qa.Sink(np.int32), gr.top_block()
        top.connect(feed, blocks.stream_to_tagged_stream(4, 1, 500, "mark"), block, sink)
        with qa.running(top):
            feed.release(after)
            qa.wait_until(lambda: block.nitems_read(0) == after)
            change()
            qa.wait_until(block.to_basic_block().empty_p)
            feed.release()
            top.wait()
        self.assertEqual(block.error(), "")
        return sink.data(), [offset for offset, _, _ in sink.tags()]

    def test_a_delay_inserts_zeros_or_skips_items_and_tags_follow(self):
        for length, middle in ((1000, [0] * 990), (3, [])):
            block = cudsp.delay(4, 10)
            y, tags = self.changed(block, 700, lambda: block.set_dly(length))
            rest = RAMP[700 + max(0, 10 - length):]
            np.testing.assert_array_equal(y, np.r_[[0] * 10, RAMP[:700], middle, rest])
            np.testing.assert_array_equal(y[tags], RAMP[::500])

    def test_a_delay_set_before_the_start_acts_once(self):
        block = cudsp.delay(4, 10)
        block.set_dly(4)
        np.testing.assert_array_equal(qa.run_block(block, RAMP), np.r_[[0] * 4, RAMP])

    def test_a_copy_drops_items_while_disabled(self):
        block = cudsp.copy(4)
        block.set_enabled(False)
        y, tags = self.changed(block, 700, lambda: qa.post(block, "en", pmt.PMT_T))
        np.testing.assert_array_equal(y, RAMP[700:])
        np.testing.assert_array_equal(y[tags], RAMP[1000::500])

    def test_a_repeat_changes_at_an_item(self):
        block = cudsp.repeat(4, 2)
        y, tags = self.changed(block, 700, lambda: qa.post(block, "interpolation", pair(7)))
        np.testing.assert_array_equal(y, np.r_[RAMP[:700].repeat(2), RAMP[700:].repeat(7)])
        np.testing.assert_array_equal(tags, np.searchsorted(y, RAMP[::500]))

    def test_keep_one_starts_its_count_again(self):
        block = cudsp.keep_one_in_n(4, 41)
        y, tags = self.changed(block, 700, lambda: block.set_n(3))
        np.testing.assert_array_equal(y, np.r_[RAMP[40:700:41], RAMP[702::3]])
        np.testing.assert_array_equal(tags, np.searchsorted(y, RAMP[::500]))

    def test_keep_one_goes_on_after_unlock_with_an_n_beyond_its_buffer(self):
        top, block = gr.top_block(), cudsp.keep_one_in_n(8, 1)
        block.set_max_output_buffer(1000)
        top.connect(blocks.null_source(8), block, blocks.null_sink(8))
        with qa.running(top):
            block.set_n(30011)
            top.lock()
            top.unlock()
            made = block.nitems_written(0)
            qa.wait_until(lambda: block.nitems_written(0) > made + 2 or block.error())
        self.assertEqual(block.error(), "")

    def test_keep_m_may_outgrow_its_buffers(self):
        block = cudsp.keep_m_in_n(4, 1, 2, 0)
        y, _ = self.changed(block, 700, lambda: block.set_pattern(1000, 10**8, 10**8 - 100))
        np.testing.assert_array_equal(y, np.r_[RAMP[:700:2], RAMP[700:1600]])
        self.assert_refuses("m is 3", cudsp.keep_m_in_n(4, 1, 2, 0).set_m, 3)

    def test_malformed_messages_change_nothing(self):
        junk = [pmt.intern("x"), pair("x"), pair(-1), pair(1.5), pair(np.nan), pmt.make_dict()]
        for block, port in ((cudsp.delay(4, 0), "dly"), (cudsp.repeat(4, 1), "interpolation"),
                            (cudsp.copy(4), "en"), (cudsp.selector(4, 0, 0), "iindex")):
            y, _ = self.changed(block, 700, lambda: [qa.post(block, port, one) for one in junk])
            np.testing.assert_array_equal(y, RAMP)


class Sizes(qa.TestCase):
    def test_more_repeats_than_a_buffer_holds_of_odd_items(self):
        x = np.arange(9, dtype=np.uint8).reshape(3, 3)
        np.testing.assert_array_equal(qa.run_block(cudsp.repeat(3, 100003), x, chunk=9973),
                                      x.repeat(100003, 0).ravel())

    def test_many_ports(self):
        x = [RAMP[:101] + 1000 * port for port in range(37)]
        joined = qa.run_ports(cudsp.interleave(4), x, np.int32)[0].data()
        np.testing.assert_array_equal(joined, np.transpose(x).ravel())
        sinks = qa.run_ports(cudsp.stream_to_streams(4, 37), [joined], np.int32)
        np.testing.assert_array_equal([sink.data() for sink in sinks], x)

    def test_four_ports_with_items_of_every_size(self):
        for size in (1, 2, 4, 8, 16):
            x = self.rng.integers(256, size=(1009, 4, size), dtype=np.uint8)
            sinks = qa.run_ports(cudsp.stream_to_streams(size, 4), [x.ravel()], np.uint8)
            np.testing.assert_array_equal([sink.data() for sink in sinks],
                                          x.transpose(1, 0, 2).reshape(4, -1))

    def test_sums_of_every_short_length(self):
        for make, dtype in ((cudsp.integrate_ff, "f"), (cudsp.integrate_cc, "F")):
            for terms in range(1, 26):
                x = qa.random_samples(self.rng, (101, terms), dtype)
                self.assert_close(qa.run_block(make(terms), x.ravel()), x.sum(1, complex), 3e-7)

    def test_a_million_terms_are_summed_to_rounding(self):
        x = self.rng.random(1009).astype(np.float32)
        top, sink = gr.top_block(), qa.Sink(np.float32)
        top.connect(cudsp.vector_source_f(x, True), cudsp.head(4, 2 * 10**6 + 5),
                    cudsp.integrate_ff(10**6), sink)
        top.run()
        self.assert_close(sink.data(), np.resize(x, (2, 10**6)).sum(1, float), 3e-7)

    def test_a_very_steep_decimator_can_be_started_again(self):
        top, head, sink = gr.top_block(), cudsp.head(4, 3 * 10**5), qa.Sink(np.float32)
        top.connect(cudsp.vector_source_f([2], True), head, cudsp.integrate_ff(10**5), sink)
        for _ in range(2):
            head.reset()
            top.run()
        self.assertEqual(sink.data().tolist(), [2e5] * 6)

    def test_a_tag_goes_to_the_kept_item_of_its_group(self):
        tags = {0: [qa.make_tag(offset) for offset in (40, 41, 81, 82)]}
        sink, = qa.run_ports(cudsp.keep_one_in_n(4, 41), [RAMP], np.int32, tags)
        self.assertEqual([tag[0] for tag in sink.tags()], [0, 1, 1, 2])

    def test_every_output_of_deinterleave_gets_the_tags(self):
        tags = {0: [qa.make_tag(offset) for offset in (0, 77, 2000)]}
        for sink in qa.run_ports(cudsp.deinterleave(4, 5), [RAMP], np.int32, tags, outputs=3):
            self.assertEqual([tag[0] for tag in sink.tags()], [0, 26, 667])

    def test_a_delayed_branch_rejoins(self):
        x, count = np.arange(300007, dtype=np.float32), 200003
        top, source, sub, sink = gr.top_block(), qa.source(x), cudsp.sub_ff(), qa.Sink(x.dtype)
        top.connect(source, sub, sink)
        top.connect(source, cudsp.delay(4, count), (sub, 1))
        top.run()
        np.testing.assert_array_equal(sink.data(), np.minimum(x, count))


class Ends(qa.TestCase):
    def test_a_head_needs_no_output_and_counts_on_until_it_is_reset(self):
        top, head = gr.top_block(), cudsp.head(8, 100003)
        top.connect(cudsp.null_source(8), head)
        for prepare, count in ((str, 100003), (str, 0), (head.reset, 100003)):
            prepare()
            top.run()
            self.assertEqual(head.nitems_read(0), count)

    def test_a_null_sink_leaves_samples_where_they_are(self):
        top, source, sink = gr.top_block(), cudsp.vector_source_i(RAMP), cudsp.null_sink(4)
        for port in range(2):
            top.connect(source, (sink, port))
        top.run()
        self.assertEqual((sink.nitems_read(1), source.stats()["downloaded_bytes"]),
                         (len(RAMP), 0))

    def test_a_vector_source_tags_each_lap(self):
        for length, chunk in ((7, None), (5003, 997)):
            data, tags = np.arange(3 * length, dtype=np.int16), [qa.make_tag(6), qa.make_tag(0)]
            source = cudsp.vector_source_s(data, True, 3, tags)
            sink = qa.first_outputs(source, 20011, np.int16, chunk)
            np.testing.assert_array_equal(sink.data(), np.resize(data, 3 * 20011))
            self.assertEqual([(offset, value) for offset, _, value in sink.tags()],
                             [(n, n % length) for n in range(20011) if n % length in (0, 6)])

    def test_a_vector_source_ends_until_it_has_something_to_give(self):
        source = cudsp.vector_source_b([])
        for prepare, expected in ((str, []), (lambda: source.set_data([255, 1]), [255, 1]),
                                  (str, []), (source.rewind, [255, 1]),
                                  (lambda: source.set_repeat(True), [255, 1] * 2)):
            prepare()
            self.assertEqual(qa.first_outputs(source, 4, np.uint8).data().tolist(), expected)
        self.assert_refuses("multiple of vlen", cudsp.vector_source_f, [1, 2, 3], vlen=2)
        self.assert_refuses("fit uint8", cudsp.vector_source_b, [256])


class Selector(qa.TestCase):
    def test_an_idle_input_that_lags_is_in_step_when_it_is_chosen(self):
        x = np.arange(400009, dtype=np.int32)
        for on_card in (False, True):
            feeds = [qa.PausedSource(x), qa.PausedSource(-x)]
            sinks = [qa.Sink(np.int32) for _ in range(3)]
            top, block = gr.top_block(), cudsp.selector(4, 0, 1)
            for port, feed in enumerate(feeds):
                top.connect(feed, *[cudsp.copy(4)] * on_card, (block, port))
                top.connect((block, port), sinks[port])
            top.connect(feeds[1], cudsp.copy(4), sinks[2])  # shares the idle input's buffer
            with qa.running(top):
                for port, feed in enumerate(feeds):
                    feed.release(300007)
                    qa.wait_until(lambda: block.nitems_read(port) == 300007)
                qa.post(block, "iindex", pair(1))
                qa.post(block, "oindex", pair(0))
                qa.wait_until(lambda: block.output_index() == 0)
                feeds[1].release()
                qa.wait_until(lambda: block.nitems_read(1) == len(x))
                feeds[0].release()
                top.wait()
            for sink, expected in zip(sinks, (-x[300007:], x[:300007], -x)):
                np.testing.assert_array_equal(sink.data(), expected)
            self.assertEqual(block.stats()["uploaded_bytes"],
                             x.nbytes * (qa.ON_CARD and not on_card))

    def test_an_index_past_the_ports_is_refused(self):
        self.assert_refuses("input_index", qa.run_block, cudsp.selector(4, 1, 0), RAMP)
        block = cudsp.selector(4, 0, 0)
        qa.run_block(block, RAMP)
        self.assert_refuses("output_index is 1", block.set_output_index, 1)


class Symbols(qa.TestCase):
    def test_an_index_outside_the_table_gives_zero(self):
        x = np.array([1, -1, 2, 2**31 - 1, -2**31, 0], np.int32)
        y = qa.run_block(cudsp.chunks_to_symbols_if([1, 2, 3, 4, 5], 2), x, np.float32)
        self.assertEqual(y.tolist(), [3, 4] + [0] * 8 + [1, 2])
        y = qa.run_block(cudsp.chunks_to_symbols_bf(range(255)), np.uint8([200, 255]),
                         np.float32)
        self.assertEqual(y.tolist(), [200, 0])

    def test_a_tag_swaps_the_table_at_its_item(self):
        tables = {0: np.float32([2]), 1009: np.float32([3]), 1010: "junk",
                  1011: np.float32([4])}
        tags = [qa.make_tag(at, "set_symbol_table", table) for at, table in tables.items()]
        block = cudsp.chunks_to_symbols_bc([1])
        sink, = qa.run_ports(block, [np.zeros(2003, np.uint8)], np.complex64, {0: tags})
        self.assertEqual(sink.data().tolist(), [2] * 1009 + [3] * 2 + [4] * 992)
        self.assertEqual(block.symbol_table(), [4])

    def test_vector_constants_keep_their_length(self):
        block = cudsp.add_const_vff([1, 2])
        self.assert_refuses("length of k is 3", block.set_k, [1, 2, 3])
        block.set_k([5, 7])
        self.assertEqual(qa.run_block(block, np.ones(4, np.float32)).tolist(), [6, 8] * 2)


if __name__ == "__main__":
    qa.main()
