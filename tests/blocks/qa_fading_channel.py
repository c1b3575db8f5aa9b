# SPDX-License-Identifier: GPL-3.0-or-later
"""The multipath: what the block applies, and that it depends only on the input and the seed."""

import numpy as np
from gnuradio import cudsp

import qa_support as qa
from qa_support.channels import convolved, random_inputs, run

RATE = 30.72e6


class Multipath(qa.TestCase):
    def random_taps(self, *shape):
        return qa.random_samples(self.rng, shape, np.complex64)

    def test_output_is_the_convolution_with_the_impulse_response(self):
        for tx, rx in [(3, 2), (8, 8)]:
            for count in (1, 511, 513, 100003):
                with self.subTest(tx=tx, rx=rx, count=count):
                    link = cudsp.tdl_link("TDLA30", tx, rx, 2000, correlation="medium",
                                          gain_db=-3)
                    channel = cudsp.fading_channel(link, RATE, seed=5)
                    x = random_inputs(self.rng, tx, count)
                    y = run(channel, x)
                    self.assertEqual(y.shape, (rx, count))
                    seen = np.unique(np.r_[self.rng.integers(0, count, 1500), 0, count - 1])
                    self.assert_close(y[:, seen], convolved(channel, x, samples=seen), 1e-4)

    def test_the_frequency_response_is_the_transform_of_the_paths(self):
        record = {
            "times": [0, 1e-3, 2e-3],
            "gains": self.random_taps(3, 2, 1, 2),
            "delays": [[1e-6, -1], [1e-6, -1], [1e-6, 3e-6]],
            "dopplers_hz": np.ones((3, 2))
        }
        links = [cudsp.tdl_link("TDL-D", 3, 2, 200, 1e-6, delay=5, gain_db=-3),
                 cudsp.fixed_link(self.random_taps(2, 2, 41)), cudsp.replay_link(**record)]
        channel = cudsp.fading_channel(links, RATE, input_scale=3)
        samples, frequencies = [10**9, 0, 77, 78], self.rng.uniform(-RATE, RATE, 131)
        for link in range(len(links)):
            delays, gains = channel.paths(samples, link)
            turns = np.nan_to_num(delays - channel.latency())[..., None] * frequencies / RATE
            self.assert_close(channel.frequency_response(samples, frequencies, link),
                              np.einsum("ipf,iptr->itrf", np.exp(-2j * np.pi * turns), gains))
        self.assertEqual(channel.frequency_response([], frequencies).shape, (0, 3, 2, 131))
        self.assert_refuses("frequencies_hz is inf", channel.frequency_response, [0], [np.inf])

    def test_every_grid_spacing_and_paths_far_apart(self):
        delays = np.array([1400.25, 0, 3, 493.5, 496.7, 20.001]) / RATE
        x = random_inputs(self.rng, 1, 2503)
        for doppler in (0, 1e-9, 1e-5, 2e-4, 4e-4, 9e-4, 1.5e-3, 0.1):
            with self.subTest(doppler=doppler):
                link = cudsp.custom_link(delays, [0, -1, -2, -3, -4, -5], 3.0, num_rx=3,
                                         doppler_hz=doppler * RATE, delay=5)
                channel = cudsp.fading_channel(link, RATE, start_sample=10**13 + 3)
                seen = np.arange(0, 2503, 7)
                self.assert_close(run(channel, x, chunk=997)[:, seen],
                                  convolved(channel, x, samples=seen, start=10**13 + 3))

    def test_fixed_taps_match_numpy(self):
        for tx, rx, length, delay in [(1, 1, 1, 0), (2, 3, 32, 0), (4, 5, 13, 7),
                                      (1, 2, 601, 1100)]:
            with self.subTest(tx=tx, rx=rx, length=length):
                taps, x = self.random_taps(tx, rx, length), random_inputs(self.rng, tx, 3001)
                channel = cudsp.fading_channel(cudsp.fixed_link(taps, delay, 6.0), RATE)
                self.assertEqual(channel.latency(), 0)
                h = np.pad(taps.astype(complex), ((0, 0), (0, 0), (delay, 0))) * 10**0.3
                expected = [sum(np.convolve(x[t], h[t, r])[:3001] for t in range(tx))
                            for r in range(rx)]
                self.assert_close(run(channel, x, chunk=1201), np.array(expected))
                self.assert_close(channel.impulse_response([99])[0], h, 1e-6)

    def test_a_long_filter_on_positive_data_stays_accurate(self):
        taps, x = self.rng.random(20011, np.float32), self.rng.random(21001, np.float32)
        y = run(cudsp.fading_channel(cudsp.fixed_link(taps), RATE), [x.astype(np.complex64)])
        self.assert_close(y, np.convolve(x.astype(float), taps)[:len(x)])

    def test_a_nan_spoils_only_its_window(self):
        x = random_inputs(self.rng, 1, 2000)
        x[0, 1020] = np.nan
        y = run(cudsp.fading_channel(cudsp.fixed_link([1, 2, 3, 4, 5]), RATE), x)
        self.assertEqual(list(np.flatnonzero(np.isnan(y))), list(range(1020, 1025)))

    def mixed_links(self):
        return [cudsp.tdl_link("TDL-D", 2, 2, 300, delay_spread=100e-9, delay=11),
                cudsp.fixed_link(self.random_taps(1, 2, 9), gain_db=-10),
                cudsp.train_link(300, 2, 300, 750, num_rx=2, delay=600),
                cudsp.tdl_link("EVA", 3, 2, 1e5, correlation="high", direction="uplink")]

    def test_links_of_every_kind_summed_and_apart(self):
        links = self.mixed_links()
        x = random_inputs(self.rng, 7, 1201)
        apart = cudsp.fading_channel(links, RATE, combine=False, seed=0)
        expected = [convolved(apart, part, number)
                    for number, part in enumerate(np.split(x, [2, 3, 4]))]
        self.assert_close(run(apart, x), np.concatenate(expected))
        self.assert_close(run(cudsp.fading_channel(links, RATE, seed=0), x), sum(expected))

    def test_a_batch_with_more_ports_than_a_launch_carries(self):
        gains = self.random_taps(60)
        links = [cudsp.fixed_link([[[gain]] * (1 + n % 2)], n) for n, gain in enumerate(gains)]
        x = random_inputs(self.rng, 60, 301)
        expected = [np.r_[np.zeros(n), gain * x[n]][:301]
                    for n, gain in enumerate(gains) for _ in range(1 + n % 2)]
        y = run(cudsp.fading_channel(links, RATE, combine=False, seed=0), x, chunk=100)
        self.assert_close(y, np.array(expected))

    def test_the_seed_alone_decides_on_any_device_and_chunking(self):
        links, x = self.mixed_links(), random_inputs(self.rng, 7, 5003)

        def output(device, chunk, seed=9):
            return run(cudsp.fading_channel(links, RATE, 0.1, 1234.5, 0.02, 3e3, seed=seed,
                                            device=device), x, chunk)

        reference = output("cpu", None)
        for chunk in (None, 1031, 37):
            self.assert_close(output("auto", chunk), reference, 3e-6)
        self.assertGreater(qa.relative_error(output("auto", 4096, seed=10), reference), 0.5)

    def test_a_run_can_be_split_with_start_sample(self):
        link, x = cudsp.tdl_link("TDLB100-400", 1, 2), random_inputs(self.rng, 1, 4001)

        def output(start):
            return run(cudsp.fading_channel(link, RATE, 0.1, 777.0, 0.05, start_sample=start,
                                            seed=0),
                       x[:, start:], 4096)

        self.assert_close(output(1237)[:, 50:], output(0)[:, 1287:], 1e-6)


class Delays(qa.TestCase):
    def held(self, delays, powers_db, rate=1.0):
        return cudsp.fading_channel(cudsp.custom_link(delays, powers_db, fading=False), rate)

    def test_a_fractional_delay_is_accurate_to_50_db(self):
        frequencies = np.linspace(-0.4, 0.4, 161)
        for delay in np.r_[10.5, 3.001, 2.9999, np.linspace(0, 1, 21)]:
            channel = self.held([delay], [0])
            h = channel.impulse_response([0])[0, 0, 0]
            lags = np.arange(len(h)) - channel.latency() - delay
            response = np.exp(-2j * np.pi * np.outer(frequencies, lags)) @ h
            self.assertLess(np.abs(response - 1).max(), 10 ** (-50 / 20), delay)

    def test_a_fractional_delay_keeps_the_power(self):
        spectrum = qa.random_samples(self.rng, 8192, complex)
        spectrum[np.abs(np.fft.fftfreq(8192)) > 0.4] = 0
        x = np.tile(np.fft.ifft(spectrum), 2).astype(np.complex64)
        for delay in (10.5, 3.001):
            y = run(self.held([delay], [0]), [x])[0, 8192:]
            self.assertAlmostEqual(np.mean(np.abs(y)**2) / np.mean(np.abs(x)**2), 1, delta=0.01)

    def test_held_paths_keep_their_places_and_amplitudes(self):
        channel = self.held([0, 1000e-9], [0, -6], 10e6)
        x = np.zeros(100, np.complex64)
        x[20] = 1
        sink, = qa.run_ports(channel, [x], np.complex64, {0: [qa.make_tag(20)]})
        y = sink.data()
        first, second = np.flatnonzero(np.abs(y) > 1e-6)
        self.assertEqual((first, second), (20 + channel.latency(), 30 + channel.latency()))
        self.assertAlmostEqual(y[second] / y[first], 0.501, delta=5e-4)
        self.assertAlmostEqual(np.sum(np.abs(y) ** 2), 1, delta=1e-6)
        self.assertEqual(sink.tags(), [(first, "mark", 20)])


if __name__ == "__main__":
    qa.main()
