# SPDX-License-Identifier: GPL-3.0-or-later
"""The fading against theory, for each seed, and the 3GPP profiles against their tables."""

import numpy as np
from gnuradio import cudsp

import qa_support as qa
from qa_support.channels import bessel_j0, correlation, path_gains, run

# RMS delay spread in ns (100 ns asked of TDL-A to E), then the line of sight in dB over the
# first tap's fading power and over all fading power.
PROFILES = {
    "TDL-A": (100.01, None), "TDL-B": (100.0, None), "TDL-C": (100.0, None),
    "TDL-D": (99.37, (13.3, 8.98)), "TDL-E": (100.02, (22, 9.27)),
    "TDLA30": (30.0006, None), "TDLB100": (100.3702, None), "TDLC300": (300.2949, None),
    "TDLC60": (59.9794, None), "TDLD30": (30.0103, (12.2, 9.0)),
    "EPA": (43.1292, None), "EVA": (356.6523, None), "ETU": (990.9376, None),
    "TDLA10": (10, None), "TDLD10": (10, (12.2, 9.0)),
    "NTN-TDL-A": (100, None), "NTN-TDL-B": (99.99, None), "NTN-TDL-C": (100, (10.224, 10)),
    "NTN-TDL-D": (100, (11.707, 7)), "NTN-TDLA100": (100.38, None),
    "NTN-TDLC5": (5.01, (8.3, 8.07)),
}


def flat_channel(seed=0, start_sample=0, **link):
    return cudsp.fading_channel(cudsp.custom_link([0], [0], **link), 1.0, seed=seed,
                                start_sample=start_sample)


def linear_array(antennas, coefficient):
    places = np.linspace(0, 1, antennas)
    return coefficient ** np.subtract.outer(places, places) ** 2


class Rayleigh(qa.TestCase):
    def assert_classical(self, gains, cycles_per_sample):
        power = np.abs(gains) ** 2
        self.assertAlmostEqual(power.mean(), 1, delta=0.05)
        lags = np.arange(round(1 / cycles_per_sample) + 1)
        measured = [np.vdot(gains[:len(gains) - lag], gains[lag:]) / len(gains) for lag in lags]
        theory = bessel_j0(2 * np.pi * cycles_per_sample * lags)
        self.assertLess(np.abs(measured - theory).max(), 0.05)
        self.assertLess(abs(np.corrcoef(gains.real, gains.imag)[0, 1]), 0.1)
        self.assertAlmostEqual(np.mean(power < 0.01) / -np.expm1(-0.01), 1, delta=0.25)
        self.assertAlmostEqual(np.mean(power > 10**0.7) / np.exp(-10**0.7), 1, delta=0.25)

    def test_each_seed_fades_as_theory_says_over_10000_periods(self):
        for seed in range(8):
            with self.subTest(seed=seed):
                y = run(flat_channel(seed, doppler_hz=0.1), [np.ones(100008, np.complex64)])
                self.assert_classical(y[0, 8:].astype(complex), 0.1)

    def test_doppler_is_right_at_any_rate_and_start(self):
        for doppler, start in [(1e-9, 0), (1e-9, 10**13), (1e-4, 10**13), (0.1, 10**13)]:
            with self.subTest(doppler=doppler, start=start):
                samples = start + np.arange(100000) * round(0.1 / doppler)
                gains = path_gains(flat_channel(3, doppler_hz=doppler), samples)
                self.assert_classical(gains.ravel(), 0.1)

    def test_paths_antennas_links_and_seeds_are_independent(self):
        link = cudsp.custom_link([0, 1], [0, 0], num_tx=2, num_rx=2, doppler_hz=0.1)
        samples = np.arange(0, 100000, 7)
        channels = [cudsp.fading_channel([link, link], 1.0, seed=seed) for seed in (1, 2)]
        columns = np.hstack([
            channel.impulse_response(samples, number)[..., -2:].reshape(len(samples), -1)
            for channel in channels for number in (0, 1)]).astype(complex)
        self.assertLess(np.abs(correlation(columns) - np.eye(32)).max(), 0.1)

    def test_no_doppler_holds_one_random_draw(self):
        channel = flat_channel(num_tx=64, num_rx=64)
        gains = path_gains(channel, [0, 12345, 10**13]).reshape(3, -1)
        np.testing.assert_array_equal(gains[1:], gains[[0, 0]])
        self.assertAlmostEqual(np.mean(np.abs(gains[0]) ** 2), 1, delta=0.05)
        self.assertAlmostEqual(np.mean(np.abs(gains[0]) ** 4), 2, delta=0.25)

    def test_the_line_of_sight_is_a_tone_at_seven_tenths_of_the_doppler(self):
        samples = np.arange(50000) * 10
        gains = path_gains(flat_channel(k_factor_db=6, doppler_hz=0.01), samples).ravel()
        tone = abs(np.mean(gains * np.exp(-2j * np.pi * 0.007 * samples))) ** 2
        self.assertAlmostEqual(np.mean(np.abs(gains) ** 2), 1, delta=0.03)
        self.assertAlmostEqual(10 * np.log10(tone / (1 - tone)), 6, delta=0.3)


class Correlation(qa.TestCase):
    def measured(self, tx, rx, **link):
        channel = flat_channel(num_tx=tx, num_rx=rx, doppler_hz=0.1, **link)
        gains = path_gains(channel, np.arange(4000) * 37).reshape(4000, -1)
        return gains.T @ gains.conj() / len(gains)

    def test_medium_2x2_in_both_directions(self):
        for direction in ("downlink", "uplink"):  # the levels swap along with the roles
            row = self.measured(2, 2, correlation="medium", direction=direction)[0]
            np.testing.assert_allclose(row, [1, 0.9, 0.3, 0.27], atol=0.05)

    def test_named_levels_follow_the_standard(self):
        for tx, rx, level, direction, transmit, receive in [
                (8, 8, "high", "downlink", 0.9, 0.9),
                (4, 2, "Medium_A", "downlink", 0.3, 0.3874),
                (2, 4, "medium-a", "uplink", 0.3874, 0.3),
                (1, 4, "medium", "uplink", 0.3, 0.9)]:
            with self.subTest(level=level, direction=direction):
                np.testing.assert_allclose(
                    self.measured(tx, rx, correlation=level, direction=direction),
                    np.kron(linear_array(tx, transmit), linear_array(rx, receive)), atol=0.06)

    def test_a_complex_singular_matrix(self):
        root = qa.random_samples(self.rng, (6, 3), complex)
        root /= np.linalg.norm(root, axis=1, keepdims=True)
        matrix = root @ root.conj().T
        np.testing.assert_allclose(self.measured(3, 2, correlation=matrix), matrix, atol=0.06)

    def test_mixing_is_the_square_root_of_the_correlation_times_the_same_draws(self):
        def root(matrix):
            values, vectors = np.linalg.eigh(matrix)
            return vectors * np.sqrt(values.clip(0)) @ vectors.conj().T

        def gains(tx, rx, level):
            link = cudsp.custom_link([0, 1, 2], [0, -1, -2], num_tx=tx, num_rx=rx,
                                     doppler_hz=1e-3, correlation=level)
            channel = cudsp.fading_channel(link, 1.0, seed=0)
            pulses = np.zeros((tx, 3 * tx + 8), np.complex64)
            pulses[range(tx), range(0, 3 * tx, 3)] = 1
            h = path_gains(channel, np.arange(3 * tx) + 8, (0, 1, 2))
            seen = [h[n, n // 3, :, n % 3] for n in range(3 * tx)]
            self.assert_close(run(channel, pulses)[:, 8:], np.transpose(seen))
            return h.reshape(len(h), tx * rx, 3)

        for tx, rx in [(64, 16), (3, 37), (1, 5), (7, 1)]:
            with self.subTest(tx=tx, rx=rx):
                mixing = np.kron(root(linear_array(tx, 0.3)), root(linear_array(rx, 0.9)))
                self.assert_close(gains(tx, rx, "medium")[::17],
                                  mixing @ gains(tx, rx, "low")[::17])
        factor = qa.random_samples(self.rng, (21, 30), complex)
        factor /= np.linalg.norm(factor, axis=1, keepdims=True)
        matrix = factor @ factor.conj().T
        self.assert_close(gains(3, 7, matrix), root(matrix) @ gains(3, 7, "low"))


class LineOfSight(qa.TestCase):
    def start(self, profile, tx, rx, **link):
        """The tone's amplitude at sample 0 over its mean size, as [r][t]."""
        channel = cudsp.fading_channel(cudsp.tdl_link(profile, tx, rx, 1e8, **link), 1e9,
                                       seed=0)
        samples = np.arange(150) * 37
        tone = np.exp(-2j * np.pi * 0.07 * samples) @ path_gains(
            channel, samples).reshape(len(samples), -1)
        return tone.reshape(tx, rx).T / np.abs(tone).mean()

    def test_it_starts_from_the_static_channel(self):
        j = 1j
        static = {2: [[1, j], [1, -j]] * 2,
                  4: [[1, 1, j, j], [1, 1, -j, -j], [1, -1, j, -j], [1, -1, -j, j]],
                  8: [[1, 1, 1, 1, j, j, j, j], [1, 1, 1, 1, -j, -j, -j, -j],
                      [1, 1, -1, -1, j, j, -j, -j], [1, 1, -1, -1, -j, -j, j, j]]}
        for profile, tx, rx in [("TDLD10", 2, 2), ("TDLD30", 4, 1), ("TDLD30", 8, 1)] + [
                ("TDLD30", tx, rx) for tx in static for rx in (2, 4)]:
            with self.subTest(profile=profile, tx=tx, rx=rx):
                np.testing.assert_allclose(self.start(profile, tx, rx), static[tx][:rx],
                                           atol=0.2)
        for tx in static:
            h = self.start("TDLD30", tx, 8)
            np.testing.assert_allclose(h.conj().T @ h / 8, np.eye(tx), atol=0.1)

    def test_elsewhere_all_pairs_share_one_phase(self):
        for h in (self.start("TDL-D", 2, 2, delay_spread=3e-8), self.start("TDLD30", 3, 2),
                  self.start("TDLD30", 2, 1), self.start("TDLD30", 1, 4),
                  self.start("TDLD30", 2, 2, direction="uplink")):
            np.testing.assert_allclose(h / h[0, 0], 1, atol=0.25)


class Profiles(qa.TestCase):
    def test_delay_spread_and_k_factor(self):
        self.assertEqual(cudsp.profiles(), list(PROFILES))
        # Every delay is a whole sample: of 1 ns, or of 0.01 ns for the normalised profiles.
        channels = {}
        for name in PROFILES:
            rate, spread = (1e11, 100e-9) if "TDL-" in name else (1e9, None)
            link = cudsp.tdl_link(name, doppler_hz=rate / 10, delay_spread=spread)
            channels[name] = rate, cudsp.fading_channel(link, rate, seed=1)

        for name, (rate, channel) in channels.items():
            with self.subTest(name):
                self.check_profile(channel, rate, *PROFILES[name])

    def check_profile(self, channel, rate, spread_ns, k_factors):
        samples = np.arange(1000) * 37
        lags = np.flatnonzero(channel.impulse_response([0])) - channel.latency()
        gains = np.concatenate([path_gains(channel, part, lags)[:, 0, 0]
                                for part in np.split(samples, 50)])
        powers, delays = np.mean(np.abs(gains) ** 2, axis=0), lags / rate * 1e9
        self.assertAlmostEqual(powers.sum(), 1, delta=0.04)
        mean = np.average(delays, weights=powers)
        spread = np.sqrt(np.average((delays - mean) ** 2, weights=powers))
        self.assertAlmostEqual(spread / spread_ns, 1, delta=0.04)
        tone = abs(np.mean(gains[:, 0] * np.exp(-2j * np.pi * 0.07 * samples))) ** 2
        if k_factors:
            measured = 10 * np.log10(tone / (np.array([powers[0], powers.sum()]) - tone))
            np.testing.assert_allclose(measured, k_factors, atol=0.5)
        else:
            self.assertLess(tone, 0.1 * powers[0])

    def test_an_overall_k_keeps_the_delay_spread(self):
        for name, spread in (("NTN-TDL-D", 1e-7), ("TDL-E", 1e-7), ("NTN-TDLC5-200", None)):
            link = cudsp.tdl_link(name, 4, 4, 200, spread, k_overall_db=3)
            samples = np.arange(4000) * 37
            delays, gains = cudsp.fading_channel(link, 2000, seed=0).paths(samples)
            powers = np.mean(np.abs(gains) ** 2, axis=(0, 2, 3))
            tone = abs(gains[:, 0].mean((1, 2)) @ np.exp(-0.14j * np.pi * samples) / 4000) ** 2
            self.assertAlmostEqual(10 * np.log10(tone / (powers.sum() - tone)), 3, delta=0.2)
            seconds = (delays[0] - 8) / 2000
            rms = np.sqrt(np.cov(seconds, aweights=powers, bias=True))
            self.assertAlmostEqual(rms / 1e-7 if spread else seconds[1] / 60e-9, 1, delta=0.03)
        self.assert_refuses("no line of sight", cudsp.tdl_link, "EVA", k_overall_db=3)

    def test_spellings_of_a_name(self):
        def response(name, **link):
            channel = cudsp.fading_channel(cudsp.tdl_link(name, **link), 1e7, seed=0)
            return channel.impulse_response([12345]).tolist()

        self.assertEqual(response("tdl_a", delay_spread=1e-7),
                         response("TDL-A", delay_spread=1e-7))
        self.assertEqual(response("TDLA-30"), response("tdla30"))
        self.assertEqual(response("TDLB100-400"), response("TDLB100", doppler_hz=400))
        self.assertEqual(response("eva70", doppler_hz=70), response("EVA", doppler_hz=70))


class Train(qa.TestCase):
    def test_frequency_follows_the_track(self):
        rate = 1e6
        channel = cudsp.fading_channel(cudsp.train_link(300, 2, 300, 750), rate)
        self.assertEqual(channel.latency(), 0)
        lap = 7200000
        for seconds, hertz in [(0, 749.933), (1.776, 530.330), (1.8, 0), (3.6, -749.933),
                               (9.024, -530.330)]:
            for laps in (1, 10**13 // lap):
                middle = round(seconds * rate) + laps * lap
                before, after = path_gains(channel, [middle - 100, middle + 100]).ravel()
                self.assertAlmostEqual(abs(after), 1, delta=1e-4)
                self.assertAlmostEqual(np.angle(after / before) * rate / (400 * np.pi), hertz,
                                       delta=0.02)


if __name__ == "__main__":
    qa.main()
