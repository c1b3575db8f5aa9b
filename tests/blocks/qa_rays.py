# SPDX-License-Identifier: GPL-3.0-or-later
"""Antenna arrays, rays, CDL, reciprocity and paths()."""

import pickle

import cudsp_arrays
import numpy as np
from gnuradio import cudsp

import qa_support as qa
from qa_support import rays as formula
from qa_support.channels import convolved, random_inputs, run

RATE, CARRIER, LIGHT = 30.72e6, 3.5e9, 299792458


def gains_of(link, samples=(0,), rate=RATE, seed=0):
    return cudsp_arrays.fading_channel(link, rate, seed=seed).paths(samples)[1]


def powers(rays):
    return np.abs(rays["gains"][:, 0, 0]) ** 2


class Antennas(qa.TestCase):
    def test_ports_count_rows_columns_slants_and_panels(self):
        array = cudsp.antenna_array(2, 3, [45, -45], spacing=(0.7, 0.5), panels=(2, 2),
                                    panel_spacing=(2, 3))
        across, down, slant, column, row = np.indices((2, 2, 2, 3, 2)).reshape(5, -1)
        self.assertEqual(array.size, 48)
        self.assert_close(array.positions, np.transpose(
            [0 * row, 0.5 * (column - 1) + 3 * (across - 0.5),
             0.7 * (0.5 - row) + 2 * (0.5 - down)]), 1e-12)
        self.assertEqual(list(array.slants_deg), list(45 - 90 * slant))
        self.assert_close(cudsp.antenna_array(1, 2, panels=(1, 2)).positions,
                          cudsp.antenna_array(1, 4).positions, 1e-12)

    def test_the_nearer_port_leads(self):
        link = cudsp.ray_link([0], [1], aod_deg=30, tx_array=cudsp.antenna_array(1, 2))
        first, second = gains_of(link).ravel()
        self.assertAlmostEqual(second / first, 1j, 5)

    def test_slants_that_face_each_other(self):
        link = cudsp.ray_link(
            [0], [1], tx_array=cudsp.antenna_array(slants_deg=[45]),
            rx_array=cudsp.antenna_array(slants_deg=[45, -45], orientation_deg=(180, 0, 0)))
        self.assert_close(np.abs(gains_of(link).ravel()), [0, 1])

    def test_a_matched_beam_gains_its_number_of_antennas_in_the_stream(self):
        array = cudsp.antenna_array(8, 8)
        link = cudsp.ray_link([0], [1], aod_deg=23, zod_deg=101, tx_array=array)
        weights = formula.response(array, [101], [23])[0, :, 0].conj() / 8
        x = random_inputs(self.rng, 1, 1009)
        y = run(cudsp.fading_channel(link, RATE), (weights[:, None] * x).astype(np.complex64))
        gain = np.linalg.norm(y[0, 8:]) / np.linalg.norm(x[0, :-8])
        self.assertAlmostEqual(20 * np.log10(gain), 18.0618, 3)

    def test_refusals(self):
        for pattern, make, *arguments in [
                ("antennas is 128", cudsp.antenna_array, 8, 8, [45, -45]),
                ("rows is 0", cudsp.antenna_array, 0),
                ("slants_deg is 3", cudsp.antenna_array, 1, 1, [0, 1, 2]),
                ("pattern", cudsp.antenna_array, 1, 1, [0], "dipole"),
                ("spacing has 1", cudsp.antenna_array, 1, 1, [0], "38.901", 0.5),
                ("positions has 2", cudsp.custom_array, [[0, 1]]),
                ("slants_deg is 2", cudsp.custom_array, np.eye(3), [0, 1]),
                ("delays is -1", cudsp.ray_link, [-1], [1]),
                ("gains must", cudsp.ray_link, [0, 1], [1]),
                ("gains is nan", cudsp.ray_link, [0], [np.nan]),
                ("dopplers_hz has 3", cudsp.ray_link, [0, 1], [1, 1], [1, 2, 3]),
                ("different delays is 257", cudsp.ray_link, np.arange(257), np.ones(257)),
                ("16384", cudsp.ray_link, np.zeros(16385), np.ones(16385)),
                ("CDL-E", cudsp.cdl_link, "TDL-A", 1e-7, CARRIER),
                ("carrier_hz is 0", cudsp.cdl_link, "CDL-A", 1e-7, 0),
                ("no line of sight", cudsp.cdl_rays, "CDL-A", 0, 1e9, (0, 0, 0), (0, 0, 0), 9)]:
            with self.subTest(pattern):
                self.assert_refuses(pattern, make, *arguments)


class Rays(qa.TestCase):
    def test_many_antennas_of_int16(self):
        link = cudsp.cdl_link("CDL-A", 1e-7, CARRIER, cudsp.antenna_array(3, 6),
                              rx_velocity=(9, 0, 0))
        pairs = self.rng.integers(-32768, 32768, (18, 9001, 2), np.int16)
        channel = cudsp.fading_channel(link, RATE, input_type="sc16", start_sample=77)
        self.assert_close(run(channel, pairs.view(np.int32)[..., 0]),
                          convolved(channel, pairs @ [1, 1j], start=77))

    def random_link(self, doppler_hz, shapes=((2, 1, [45, -45]), (1, 3, [20]))):
        count = 41
        rays = {"delays": self.rng.choice(self.rng.uniform(0, 3e-5, 7), count),
                "gains": qa.random_samples(self.rng, (count, 2, 2), np.complex128),
                "dopplers_hz": self.rng.uniform(-doppler_hz, doppler_hz, count),
                **{f"ao{end}_deg": self.rng.uniform(-360, 360, count) for end in "da"},
                **{f"zo{end}_deg": self.rng.uniform(0, 180, count) for end in "da"}}
        arrays, responses = [], []
        for end, shape in zip("da", shapes):
            looks = {"pattern": "38.901", "orientation_deg": self.rng.uniform(-180, 180, 3)}
            arrays.append(cudsp.antenna_array(*shape, panels=(1, 2), panel_spacing=(0, 2.3),
                                              **looks))
            responses.append(formula.response(arrays[-1], rays[f"zo{end}_deg"],
                                              rays[f"ao{end}_deg"], **looks))
        link = cudsp.ray_link(**rays, tx_array=arrays[0], rx_array=arrays[1], delay=5,
                              gain_db=20)
        return link, lambda times: formula.path_gains(rays, *responses, times)

    def test_paths_are_the_formula_over_ten_thousand_cycles(self):
        for doppler_hz in (100, 3e4):
            link, expected = self.random_link(doppler_hz)
            samples = self.rng.integers(1e4 * RATE / doppler_hz, size=53)
            delays, gains = cudsp.fading_channel(link, RATE).paths(samples)
            seconds, wanted = expected(samples / RATE)
            self.assert_close(delays, np.tile(13 + seconds * RATE, (53, 1)), 1e-12)
            self.assert_close(gains, 10 * wanted, 2e-4)
            self.assertEqual((delays.dtype, gains.dtype), (np.float64, np.complex64))

    def test_a_tone_comes_out_as_the_formula_says(self):
        link, expected = self.random_link(3e3, [(1, 1), (1, 1)])
        n, frequency = np.arange(3001), 0.39
        x = np.exp(2j * np.pi * frequency * n).astype(np.complex64)
        y = run(cudsp.fading_channel(link, RATE), np.array([x, 0 * x]))
        seconds, gains = expected(n / RATE)
        late = np.exp(2j * np.pi * frequency * (n[:, None] - 13 - seconds * RATE))
        error = y - 10 * np.einsum("npr,np->rn", gains[:, :, 0], late)
        self.assertLess(np.max((np.abs(error) / np.abs(10 * gains[:, :, 0]).sum(1).T)[:,
                                                                                      1000:]),
                        10 ** (-50 / 20))

    def test_the_output_is_the_impulse_response_applied(self):
        for doppler_hz, chunk, start in [(0, None, 0), (100, 997, 10**10 + 3), (3e6, 101, 7)]:
            link = self.random_link(doppler_hz)[0]
            x = random_inputs(self.rng, link.num_tx, 5003)
            channel = cudsp.fading_channel(link, RATE, start_sample=start)
            samples = np.arange(3, 5003, 43)
            self.assert_close(run(channel, x, chunk)[:, samples],
                              convolved(channel, x, 0, samples, start))

    def test_large_arrays_both_ways(self):
        base, terminal = cudsp.antenna_array(4, 8, [45, -45]), cudsp.antenna_array(1, 2,
                                                                                   [0, 90])
        downlink = cudsp.cdl_link("CDL-C", 300e-9, CARRIER, base, terminal, (8.5, 0, 0), seed=1)
        for link in (downlink, downlink.reversed()):
            x = random_inputs(self.rng, link.num_tx, 10007)
            channel = cudsp.fading_channel(link, 122.88e6, start_sample=1001)
            samples = np.arange(0, 10007, 181)
            self.assert_close(run(channel, x)[:, samples],
                              convolved(channel, x, 0, samples, 1001))

    def test_set_doppler_scales_every_ray(self):
        channel = cudsp.fading_channel(cudsp.ray_link([0, 1e-6], [1, 1], [-50, 20]), RATE)
        self.assertEqual(channel.doppler_hz(), 50)
        channel.set_doppler_hz(100)
        self.assert_close(channel.paths([30720])[1].ravel(),
                          np.exp(2j * np.pi * np.array([-0.1, 0.04])), 2e-4)
        still = cudsp.fading_channel(cudsp.ray_link([0], [1]), RATE)
        self.assert_refuses("no Doppler", still.set_doppler_hz, 1)

    def test_a_fixed_link_s_taps_are_its_paths(self):
        taps = qa.random_samples(self.rng, (2, 3, 5), np.complex64)
        delays, gains = cudsp.fading_channel(cudsp.fixed_link(taps, 2), RATE).paths([0, 9])
        self.assertEqual(delays.tolist(), [[2, 3, 4, 5, 6]] * 2)
        self.assert_close(gains[1], taps.transpose(2, 0, 1))


class Cdl(qa.TestCase):
    def test_a_link_is_its_rays(self):
        model = {"profile": "cdl_d", "delay_spread": 1e-7, "carrier_hz": CARRIER, "seed": 5,
                 "rx_velocity": (3, 4, 0), "tx_velocity": (0, 0, 1), "xpr_db": 3}
        array, samples = cudsp.antenna_array(2, 2, [45, -45]), [0, 12345678]
        link = cudsp.cdl_link(**model, tx_array=array)
        wanted = gains_of(cudsp.ray_link(**cudsp.cdl_rays(**model), tx_array=array), samples)
        self.assert_close(gains_of(link, samples, seed=9), wanted)
        self.assertAlmostEqual(cudsp.fading_channel(link, RATE).doppler_hz(),
                               6 * CARRIER / LIGHT)

        unseeded = cudsp.cdl_link(**{**model, "seed": None}, tx_array=array)
        channel = cudsp_arrays.fading_channel([pickle.loads(pickle.dumps(unseeded))] * 2, RATE)
        channel.reset(seed=5)
        self.assert_close(channel.paths(samples)[1], wanted)
        self.assertGreater(qa.relative_error(channel.paths(samples, 1)[1], wanted), 0.1)

    def test_rays_with_no_seed_are_drawn_afresh(self):
        first, second = (cudsp.cdl_rays("CDL-A", 1e-7, CARRIER)["gains"] for _ in range(2))
        self.assertGreater(qa.relative_error(first, second), 1)

    def test_rays_and_their_dopplers(self):
        for name, count, xpr_db in [("A", 460, 10), ("B", 460, 8), ("C", 480, 7),
                                    ("D", 261, 11), ("E", 281, 8)]:
            rays = cudsp.cdl_rays(f"CDL-{name}", 1e-7, CARRIER, (1, 2, 3), (-4, 0, 1))
            self.assertEqual(len(rays["delays"]), count)
            self.assertAlmostEqual(powers(rays).sum(), 1)
            spread = np.sqrt(np.cov(rays["delays"], aweights=powers(rays), ddof=0))
            self.assertAlmostEqual(spread / 1e-7, 1, delta=0.01)
            leak = 10 ** (-xpr_db / 20)
            self.assert_close(np.abs(rays["gains"][-1] / rays["gains"][-1, 0, 0]),
                              [[1, leak], [leak, 1]])
            speeds = sum(formula.unit_vectors(rays[f"zo{end}_deg"], rays[f"ao{end}_deg"])[0] @ v
                         for end, v in (("a", (1, 2, 3)), ("d", (-4, 0, 1))))
            self.assert_close(rays["dopplers_hz"], speeds * CARRIER / LIGHT, 1e-12)

    def test_k_factor_and_angle_scaling(self):
        rays = cudsp.cdl_rays("CDL-E", 3e-7, CARRIER, k_overall_db=4)
        power = powers(rays)
        self.assertAlmostEqual(10 * np.log10(power[0] / power[1:].sum()), 4)
        self.assertAlmostEqual(np.sqrt(np.cov(rays["delays"], aweights=power, ddof=0)) / 3e-7,
                               1)

        plain = cudsp.cdl_rays("CDL-D", 1e-7, CARRIER, seed=0)
        rays = cudsp.cdl_rays("CDL-D", 1e-7, CARRIER, angle_spreads_deg=[None, 30, None, None],
                              mean_angles_deg=[40, None, None, None], seed=0)
        departure, arrival = (powers(rays) @ np.exp(1j * np.radians(rays[name]))
                              for name in ("aod_deg", "aoa_deg"))
        self.assertAlmostEqual(np.degrees(np.angle(departure)), 40)
        self.assertAlmostEqual(np.degrees(np.sqrt(-2 * np.log(abs(arrival)))), 22.6, 1)
        self.assert_close(rays["zod_deg"], plain["zod_deg"], 1e-15)

    def test_statistics_over_seeds_are_the_mean_over_couplings(self):
        velocity, lag = np.array([20, 10, 5]), 30000
        base, terminal = cudsp.antenna_array(2, 2), cudsp.antenna_array(1, 2, [0, 90])
        channel = cudsp_arrays.fading_channel(
            cudsp.cdl_link("CDL-B", 1e-7, CARRIER, base, terminal, velocity), RATE)
        draws = []
        for seed in range(2000):
            channel.reset(seed=seed)
            draws.append(channel.paths([0, lag])[1])
        h = np.array(draws, complex)

        rays = cudsp.cdl_rays("CDL-B", 1e-7, CARRIER)
        order = np.argsort(rays["delays"][::20], kind="stable")
        power = 20 * powers(rays)[::20][order]

        def mean_phasor(end, shift):
            zenith, azimuth = (rays[f"{a}o{end}_deg"].reshape(-1, 20)[order] for a in "za")
            u = formula.unit_vectors(zenith[:, :, None], azimuth[:, None, :])[0]
            return np.exp(2j * np.pi * u @ shift).mean(axis=(1, 2))

        first = h[:, 0, :, 0, 0].conj()
        for seen, wanted in [
                (h[:, 0, :, 0, 0] * first, 1),
                (np.abs(h[:, 0, :, 0, 2]) ** 2, 10 ** -0.8),
                (h[:, 0, :, 3, 1] * first,
                 mean_phasor("d", [0, 0.5, -0.5]) * mean_phasor("a", [0, 0.5, 0])),
                (h[:, 1, :, 0, 0] * first,
                 mean_phasor("a", velocity * CARRIER / LIGHT * lag / RATE))]:
            errors = np.abs(seen.mean(0) - wanted * power) / seen.std(0) * np.sqrt(len(seen))
            self.assertLess(errors.max(), 5)


class Reciprocity(qa.TestCase):
    def links(self):
        root = qa.random_samples(self.rng, (6, 6), np.complex128)
        root /= np.linalg.norm(root, axis=1, keepdims=True)
        return [cudsp.fixed_link(qa.random_samples(self.rng, (2, 3, 5), np.complex64), 3, -2),
                cudsp.train_link(300, 2, 300, 750, 2),
                cudsp.tdl_link("TDLD30", 4, 2, 1e3, correlation="medium", seed=1),
                cudsp.tdl_link("EVA70", 2, 3, correlation=root @ root.conj().T, seed=2),
                cudsp.custom_link([1e-6, 0], [0, -3], 6, num_tx=3, doppler_hz=9, seed=3),
                cudsp.custom_link([0, 1e-7], [0, -3], fading=False, num_rx=2),
                cudsp.ray_link([0], [[[1, 2j], [3, 4]]], 50, 10, 20, 30, 40,
                               cudsp.antenna_array(2, 1, [10, 70])),
                cudsp.cdl_link("CDL-D", 1e-7, CARRIER, cudsp.antenna_array(1, 3, [45, -45]),
                               cudsp.custom_array(np.eye(3), [0, 30, 90], "38.901",
                                                  (170, 5, 9)),
                               (9, 1, 0), seed=4)]

    def test_reversed_is_the_transpose_whatever_the_block_s_seed_and_the_link_s_place(self):
        samples = [0, 77, 10**9]
        for link in self.links():
            with self.subTest(repr(link)):
                h = cudsp.fading_channel(link, RATE, seed=1).impulse_response(samples)
                back = pickle.loads(pickle.dumps(link.reversed()))
                channel = cudsp.fading_channel([back, back], RATE, seed=2, combine=False)
                self.assert_close(channel.impulse_response(samples, 1), h.transpose(0, 2, 1, 3))
                twice = cudsp.fading_channel(back.reversed(), RATE)
                self.assertEqual(twice.impulse_response(samples).tolist(), h.tolist())

                x = random_inputs(self.rng, 2 * back.num_tx, 503)
                self.assert_close(run(channel, x)[back.num_rx:],
                                  convolved(channel, x[back.num_tx:], 1))

    def test_a_link_s_seed_draws_as_a_block_s_does(self):
        self.assert_close(gains_of(cudsp.tdl_link("TDLD30-75", 2, 3, seed=6), [999], seed=1),
                          gains_of(cudsp.tdl_link("TDLD30-75", 2, 3), [999], seed=6))

    def test_a_random_link_needs_a_seed(self):
        for link in (cudsp.tdl_link("EVA"), cudsp.cdl_link("CDL-A", 1e-7, CARRIER)):
            self.assert_refuses("seed of its own", link.reversed)


if __name__ == "__main__":
    qa.main()
