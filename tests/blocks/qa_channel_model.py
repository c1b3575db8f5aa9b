# SPDX-License-Identifier: GPL-3.0-or-later
import cudsp_arrays
import numpy as np
from gnuradio import channels, cudsp

import qa_support as qa


def tone(times, frequency):
    return np.exp(2j * np.pi * frequency * times)


class ChannelModel(qa.TestCase):
    def test_defaults_drop_three_samples(self):
        x = qa.random_samples(self.rng, 1000, np.complex64)
        for chunk in (None, 7):
            np.testing.assert_array_equal(qa.run_block(cudsp.channel_model(), x, chunk=chunk),
                                          x[3:995])

    def test_values_counts_and_tags_follow_stock(self):
        x = (tone(np.arange(5003), 0.11) + tone(np.arange(5003), -0.2)).astype(np.complex64)
        tags = {0: [qa.make_tag(offset) for offset in (0, 200, 4001)]}
        for epsilon in (1.0, 1 + 2**-10, 0.75, 2.5):
            with self.subTest(epsilon=epsilon):
                settings = (0.0, 0.01, epsilon, [1, 0.5j, -0.25])
                ours, = qa.run_ports(cudsp.channel_model(*settings), [x], x.dtype, tags, 331)
                stock, = qa.run_ports(channels.channel_model(*settings), [x], x.dtype, tags)
                self.assertGreaterEqual(len(ours.data()), len(stock.data()))
                self.assert_close(ours.data()[5:len(stock.data())], stock.data()[5:], 5e-3)
                self.assertEqual(ours.tags(),
                                 [(round(i / epsilon), "mark", i) for i in (0, 200, 4001)])

    def test_long_calls_which_skip_the_interpolator_continue_the_stream(self):
        x, taps = qa.random_samples(self.rng, (3, 800011), np.complex64), [1, 0.5j, -0.25]
        model = cudsp_arrays.channel_model(taps=taps)
        y = np.hstack([model(part) for part in np.split(x, [400001, 400100], axis=1)])
        self.assert_close(y, np.array([np.convolve(row[3:], taps)[:800003] for row in x]))

    def test_block_tags_drops_them(self):
        x = np.ones(100, np.complex64)
        sink, = qa.run_ports(cudsp.channel_model(block_tags=True), [x], x.dtype,
                             {0: [qa.make_tag(9)]})
        self.assertEqual(sink.tags(), [])

    def test_tiny_offsets_act_and_phase_does_not_drift(self):
        x = tone(np.arange(300007), 0.2).astype(np.complex64)
        for frequency, epsilon in [(0.123456, 1), (1e-8, 1), (0, 1 + 5e-8)]:
            y = qa.run_block(cudsp.channel_model(0, frequency, epsilon), x)
            n = np.arange(len(y))
            self.assert_close(y, tone(3 + n * epsilon, 0.2) * tone(n, frequency),
                              1e-6 if epsilon == 1 else 1e-4)

    def test_the_interpolator_is_flatter_than_stocks(self):
        for frequency, most_db in [(0.25, 0.005), (0.35, 0.5)]:
            x = tone(np.arange(1000), frequency).astype(np.complex64)
            y = qa.run_block(cudsp.channel_model(epsilon=1.01), x)[5:]
            self.assertLess(np.abs(20 * np.log10(np.abs(y))).max(), most_db)

    def test_noise_has_its_power_and_no_pool(self):
        w = qa.run_block(cudsp.channel_model(-0.1, taps=[], noise_seed=-3.0),
                         np.ones(400009, np.complex64))
        self.assertAlmostEqual(np.mean(np.abs(w) ** 2), 0.01, delta=5e-5)
        self.assertLess(abs(w.mean()), 5e-4)
        self.assertEqual(len(np.unique(w)), len(w))

    def test_getters(self):
        model = cudsp.channel_model(0.3, 0.01, 1 + 1e-6, noise_seed=0)
        self.assertEqual((model.noise_voltage(), model.frequency_offset(),
                          model.timing_offset(), model.taps()), (0.3, 0.01, 1 + 1e-6, [1, 0]))
        model.set_noise_voltage(2)
        model.set_frequency_offset(-0.25)
        model.set_timing_offset(0.5)
        model.set_taps([])
        self.assertEqual((model.noise_voltage(), model.frequency_offset(),
                          model.timing_offset(), model.taps()), (2, -0.25, 0.5, [0, 0]))

    def test_changes_while_running_do_not_slip_the_stream(self):
        ramp = np.arange(1, 1001).astype(np.complex64)
        model = cudsp.channel_model(taps=[1, 0, 0, 0, 0])

        def change():
            model.set_taps([1] + [0] * 20000)
            model.set_timing_offset(2)

        y = qa.run_with_change(model, ramp, 200, 192, change)
        np.testing.assert_array_equal(y, np.r_[ramp[3:195], ramp[195:995:2]])

    def test_bad_arguments(self):
        for name, value in [("epsilon", 0), ("noise_voltage", np.inf),
                            ("frequency_offset", np.nan), ("noise_seed", np.nan)]:
            self.assert_refuses(f"{name} is {value}", cudsp.channel_model, **{name: value})


if __name__ == "__main__":
    qa.main()
