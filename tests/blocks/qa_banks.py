# SPDX-License-Identifier: GPL-3.0-or-later
"""The channelizers, the decimator and the synthesizer, beyond their conformance rows."""

import time

import numpy as np
from gnuradio import blocks, cudsp, gr
from gnuradio.filter import pfb

import qa_support as qa
from qa_support import spectral_formulas as of
from qa_support.filters import upfirdn


class Banks(qa.TestCase):
    def draw(self, samples, taps):
        return qa.random_samples(self.rng, samples, "F"), qa.random_samples(self.rng, taps, "f")

    def test_the_channelizer_matches_float64_for_any_shape_and_cut(self):
        for channels, hop, depth in [(1, 1, 5), (2, 1, 9), (7, 7, 3), (16, 16, 17), (32, 8, 1),
                                     (64, 64, 16), (64, 32, 8), (64, 27, 4), (138, 135, 5),
                                     (256, 256, 7), (512, 256, 3), (1024, 1024, 16),
                                     (1536, 768, 2), (4096, 4096, 4)]:
            x, h = self.draw(max(30011, 70 * channels + 5), max(1, channels * depth - 3))
            numbers = sorted({0, 1 % channels, channels // 3, channels - 1})
            expected = np.array([of.channel(x, channels, h, hop, one) for one in numbers])
            for chunk in (None, 37):
                with self.subTest(channels=channels, hop=hop, chunk=chunk):
                    y = qa.run_block(cudsp.channelizer_vcc(channels, h, channels / hop), x,
                                     chunk=chunk)
                    self.assert_close(y.reshape(-1, channels).T[numbers], expected, 2e-6)
                    block = cudsp.pfb.channelizer_ccf(channels, h, channels / hop)
                    block.set_channel_map(numbers)
                    sinks = qa.run_ports(block, [x], "F", chunk=chunk, outputs=len(numbers))
                    self.assert_close([sink.data() for sink in sinks], expected, 2e-6)

    def test_the_hierarchical_channelizer_gives_what_stock_does(self):
        for channels, taps, chosen in [(3, 31, None), (8, 64, [5, 0, 7]), (64, 500, [63, 1]),
                                       (5, 0, None)]:
            with self.subTest(channels=channels):
                x, h = self.draw(20011, taps)
                given = (channels, 2, h.tolist() or None, chosen)
                count = len(chosen or range(channels))
                ours, stock = (
                    [sink.data() for sink in qa.run_ports(block, [x], "F", outputs=count)]
                    for block in (cudsp.pfb.channelizer_hier_ccf(*given),
                                  pfb.channelizer_hier_ccf(*given)))
                self.assert_close(ours, stock, 2e-6)
        self.assert_refuses("give taps", cudsp.pfb.channelizer_hier_ccf, 2)

    def test_a_map_may_repeat_and_be_short(self):
        x, h = self.draw(1009, 40)
        block = cudsp.pfb.channelizer_ccf(5, h)
        for given in ([3, 0, 3], []):
            block.set_channel_map(given)
        self.assert_refuses(r"map\[1\] is -1", block.set_channel_map, [0, -1])
        self.assertEqual(block.channel_map(), [3, 0, 3])
        three, zero = (of.channel(x, 5, h, 5, one) for one in (3, 0))
        self.assert_close([sink.data() for sink in qa.run_ports(block, [x], "F", outputs=4)],
                          np.array([three, zero, three, 0 * zero]))

    def test_the_synthesizer_matches_float64_for_any_shape_and_cut(self):
        for channels, twox, depth in [(1, False, 4), (2, True, 7), (7, False, 20),
                                      (16, False, 1),
                                      (32, True, 6), (64, False, 16), (100, True, 3),
                                      (1024, False, 9)]:
            x, h = self.draw((min(channels, 4), 40009 // channels + 30), channels * depth - 1)
            numbers = [int(one) for one in self.rng.integers(0, channels * (1 + twox), len(x))]
            numbers[0] = numbers[-1]
            for chunk in (None, 37 * channels):
                with self.subTest(channels=channels, chunk=chunk):
                    block = cudsp.pfb_synthesizer_ccf(channels, h, twox)
                    block.set_channel_map(numbers)
                    self.assert_close(qa.run_ports(block, x, "F", chunk=chunk)[0].data(),
                                      of.synthesized(x, channels, h, twox, numbers), 2e-6)

    def test_new_taps_or_a_new_channel_keep_the_past(self):
        (x, old), (_, new) = self.draw(4000, 80), self.draw(1, 200)
        remembered = np.r_[np.zeros(2000 - 79), x[2000 - 79:]]
        for block in (cudsp.pfb.channelizer_ccf(8, old), cudsp.pfb.decimator_ccf(8, old)):
            def change():
                block.set_taps(new)
                if hasattr(block, "set_channel"):
                    block.set_channel(3)
                else:
                    block.set_channel_map([3])

            self.assert_close(qa.run_with_change(block, x, 2000, 250, change),
                              np.r_[of.channel(x, 8, old, 8, 0)[:250],
                                    of.channel(remembered, 8, new, 8, 3)[250:]])
        block = cudsp.pfb_synthesizer_ccf(8, old)
        y = qa.run_with_change(block, x, 2000, 16000, lambda: block.set_taps(old))
        self.assert_close(y, of.synthesized([x], 8, old))

    def test_default_taps_tags_and_rows_are_stock(self):
        x, tags = self.draw(4800, 1)[0], {0: [qa.make_tag(at) for at in (0, 5, 6, 400, 1001)]}
        for rate in (1, 3):
            ours, stock = (module.channelizer_ccf(6, None, rate) for module in (cudsp.pfb, pfb))
            self.assertEqual(ours.taps(), stock.taps())
            for one, other in zip(*(qa.run_ports(block, [x], "F", tags, outputs=6)
                                    for block in (ours, stock))):
                self.assert_close(one.data()[:len(other.data())], other.data())
                self.assertEqual(one.tags(), other.tags())
        ours, stock = (module.pfb_synthesizer_ccf(4, range(1, 15), True)
                       for module in (cudsp, pfb.filter))
        self.assertEqual(ours.taps(), stock.taps())

    def test_designed_taps_meet_their_edges_at_any_width(self):
        for channels, atten in [(80, 100), (128, 100), (256, 60), (65, 120)]:
            taps = cudsp.pfb.channelizer_ccf.create_taps(channels, atten)
            levels = 20 * np.log10(np.abs(np.fft.rfft(taps, 1000 * channels)) + 1e-20)
            self.assertLess(np.abs(levels[:401]).max(), 0.1)
            self.assertLess(levels[600:].max(), -atten)

    def test_the_decimator_passes_a_tag_once(self):
        x = self.draw(1001, 1)[0]
        split, many = blocks.stream_to_streams(8, 4), cudsp.pfb_decimator_ccf(4, [1], 0)
        top, source = gr.top_block(), qa.source(x, tags=[qa.make_tag(400)])
        sinks = [qa.Sink("F"), qa.Sink("F")]
        top.connect(source, cudsp.pfb.decimator_ccf(4, [1]), sinks[0])
        top.connect(source, split)
        for port in range(4):
            top.connect((split, port), (many, port))
        top.connect(many, sinks[1])
        top.run()
        for sink in sinks:
            self.assertEqual(sink.tags(), [(100, "mark", 400)])
            self.assert_close(sink.data(), x[3::4])

    def test_banks_side_by_side_may_plan_their_ffts_on_a_busy_card(self):
        """These sizes go through cuFFT, which gets a new plan as the calls' size changes."""
        x, h = self.draw(30011, 43)
        expected = {size: upfirdn(h, x, size) for size in (4, 8)}
        for _ in range(100 if qa.ON_GPU else 1):
            top, branches = gr.top_block(), []
            for size in (4, 8, 4, 8):
                bank, sink = cudsp.pfb_synthesizer_ccf(size, h), qa.Sink(np.complex64)
                bank.set_max_output_buffer(100000)
                pace = blocks.throttle(8, 10 ** self.rng.uniform(6, 7))
                top.connect(qa.source(x), pace, bank, sink)
                branches.append((size, bank, sink))
            top.start()
            for _, bank, _ in branches[:2] * 10:
                time.sleep(0.0005)
                bank.set_channel_map([0])
            top.wait()
            for size, bank, sink in branches:
                self.assertEqual(bank.error(), "")
                self.assert_close(sink.data(), expected[size], 2e-6)

    def test_bad_arguments_are_named(self):
        for pattern, make, *arguments in [
                ("oversample_rate is 0.5", cudsp.pfb.channelizer_ccf, 4, [1], 0.5),
                ("oversample_rate is 3", cudsp.channelizer_vcc, 4, [1], 3),
                ("number of channels is 0", cudsp.channelizer_vcc, 0),
                ("numchans is 0", cudsp.pfb_channelizer_ccf, 0, [1]),
                ("channel is 7", cudsp.pfb.decimator_ccf, 4, [1], 7),
                ("even for twox", cudsp.pfb_synthesizer_ccf, 3, [1], True),
                ("length of taps is 0", cudsp.pfb_synthesizer_ccf, 4, [])]:
            self.assert_refuses(pattern, make, *arguments)


if __name__ == "__main__":
    qa.main()
