# SPDX-License-Identifier: GPL-3.0-or-later
"""Searches of vectors, the burst tagger and the tag gate. The squelches have their own file."""

import cudsp_arrays
import numpy as np
import pmt
from gnuradio import blocks, cudsp, gr

import qa_support as qa


def searched(name, x, dtype, *arguments, module=cudsp):
    """`x` is (input, item, element)."""
    block = getattr(module, name)(x.shape[2], *arguments)
    outputs = 2 if name.startswith("arg") else 1
    return [sink.data() for sink in qa.run_ports(block, x, dtype, outputs=outputs)]


class Searches(qa.TestCase):
    def test_any_length_and_any_number_of_inputs(self):
        for inputs, items, vlen in [
                *((1, 301, vlen) for vlen in (1, 2, 3, 4, 8, 31, 32, 100, 129, 512, 516)),
                (1, 11, 2052), (1, 5, 4099), (1, 2, 20011), (1, 1, 2**21 + 1024), (3, 7, 4104),
                (2, 1031, 1), (37, 19, 12)]:
            with self.subTest(inputs=inputs, vlen=vlen):
                x = qa.random_samples(self.rng, (inputs, items, vlen), np.float32) - 9
                x[-1, 0, -1] = 1
                flat = x.transpose(1, 2, 0).reshape(items, -1)
                np.testing.assert_array_equal(searched("max_ff", x, "f"), [flat.max(1)])
                np.testing.assert_array_equal(searched("argmax_fi", x, "i"),
                                              np.divmod(flat.argmax(1), inputs))
                if vlen < 5000:
                    np.testing.assert_array_equal(searched("min_ff", x, "f"), [flat.min(1)])

    def test_ties_extremes_and_nan_are_as_in_stock(self):
        values = {"f": [np.nan, -np.nan, -np.inf, np.inf, 0.0, -0.0, -1, 1e-30],
                  "i": [-2**31, 2**31 - 1, 0, -1], "s": [-2**15, 2**15 - 1, 0, -1]}
        for letter, choices in values.items():
            choices = np.array(choices, letter.replace("s", "h"))
            for vlen in (1, 3, 8, 40, 4400):
                # Each item has only two of the values, so that each of them wins somewhere.
                pairs = self.rng.choice(choices, (2, 1, 61, 1))
                x = np.where(self.rng.random((2, 61, vlen)) < 1 / (vlen + 1), *pairs)
                for name, dtype, *more in [
                        (f"argmax_{letter}s", "h"), (f"max_{letter * 2}", x.dtype),
                        (f"min_{letter * 2}", x.dtype)] + [
                        (f"min_{letter * 2}", x.dtype, vlen)] * (vlen == 3):
                    with self.subTest(name, vlen=vlen):
                        np.testing.assert_array_equal(
                            searched(name, x, dtype, *more),
                            searched(name, x, dtype, *more, module=blocks))

    def test_a_short_index_is_unsigned_and_a_longer_vector_is_refused(self):
        x = np.zeros((1, 2, 65536), np.float32)
        x[0, [0, 1], [40000, 65535]] = 1
        self.assertEqual(searched("argmax_fs", x, np.uint16)[0].tolist(), [40000, 65535])
        self.assert_refuses("vlen is 65537.*argmax_fi", cudsp.argmax_fs, 65537)
        self.assert_refuses("vlen_out is 4; it must be 1, or 8", cudsp.max_ff, 8, 4)

    def test_arrays_are_searched_along_their_last_axis(self):
        x = qa.random_samples(self.rng, (3, 5, 101), np.float32)
        np.testing.assert_array_equal(cudsp_arrays.maximum(101)(x), x.max(2))
        np.testing.assert_array_equal(cudsp_arrays.argmax(101)(x), x.argmax(2))
        np.testing.assert_array_equal(cudsp_arrays.minimum(1)(x[0]), x[0].min(0))

    def test_only_the_peaks_are_downloaded(self):
        x = qa.random_samples(self.rng, (50, 1024), np.complex64)
        chain = [cudsp.complex_to_magphase(1024), cudsp.abs_ff(1024), cudsp.tag_gate(4096),
                 cudsp.max_ff(1024), cudsp.argmax_fs(1024)]
        top, levels, bins = gr.top_block(), qa.Sink("f"), qa.Sink("h")
        top.connect(qa.source(x), *chain[:4], levels)
        top.connect(chain[2], chain[4], bins)
        top.run()
        self.assert_close(levels.data(), abs(x).max(1))
        np.testing.assert_array_equal(bins.data(), abs(x).argmax(1))
        self.assertEqual(qa.downloaded_bytes(chain), 50 * (4 + 2) * qa.ON_CARD)


class Tagging(qa.TestCase):
    def triggers(self):
        slow = np.repeat(self.rng.integers(-1, 2, 40), self.rng.integers(1, 3000, 40))
        return [np.int16(one) for one in (
            slow, self.rng.integers(-2, 3, 1009), np.repeat([1, 0, 0, 7, 1], 8192), [0] * 9)]

    def test_bursts_are_tagged_as_stock_does_for_any_cut(self):
        for trigger in self.triggers():
            x = qa.random_samples(self.rng, (len(trigger), 3), np.float32)
            tags = {0: [qa.make_tag(3)], 1: [qa.make_tag(5)]}
            changes = np.flatnonzero(np.diff(trigger > 0, prepend=False))
            for chunk in (None, 37 + len(trigger) // 100):
                both = cudsp.burst_tagger(12), blocks.burst_tagger(12)
                for block in both:
                    block.set_false_tag("end", True)
                ours, stock = (qa.run_ports(block, [x, trigger], "f", tags, chunk)[0]
                               for block in both)
                np.testing.assert_array_equal(ours.data(), x.ravel())
                self.assertEqual(ours.tags(), stock.tags())
                self.assertEqual([at for at, key, _ in ours.tags() if key != "mark"],
                                 changes.tolist())

    def test_the_tags_reach_the_host_without_the_samples(self):
        x = np.repeat(np.float32([0, 1, 0]), [20000, 30000, 50000])
        source, top, sink = qa.source(x), gr.top_block(), qa.Sink("f")
        chain = [cudsp.float_to_short(), cudsp.burst_tagger(4), cudsp.keep_one_in_n(4, 1000)]
        chain[1].set_true_tag("start", False)
        top.connect(source, chain[0], (chain[1], 1))
        top.connect(source, *chain[1:], sink)
        top.run()
        self.assertEqual(sink.tags(), [(20, "start", False), (50, "burst", False)])
        self.assertEqual({pmt.symbol_to_string(tag.srcid) for tag in sink.block.tags()},
                         {f"burst_tagger{chain[1].unique_id()}"})
        self.assertEqual(qa.downloaded_bytes(chain), 400 * qa.ON_CARD)

    def test_the_gate_stops_the_tags_that_stock_stops(self):
        x, tags = np.arange(500, dtype="f"), [qa.make_tag(7 * at, "abc"[at % 3])
                                              for at in range(60)]
        for is_open, key, passed in [(False, "", 0), (False, "b", 40), (True, "b", 60)]:
            both = cudsp.tag_gate(4, not is_open), blocks.tag_gate(4, not is_open)
            for block in both:
                block.set_single_key("c")
                block.set_single_key(key)
                block.set_propagation(is_open)
                self.assertEqual(block.single_key(), key)
            ours, stock = (qa.run_ports(block, [x], "f", {0: tags}, 23)[0].tags()
                           for block in both)
            self.assertEqual((ours, len(ours)), (stock, passed))


if __name__ == "__main__":
    qa.main()
