# SPDX-License-Identifier: GPL-3.0-or-later
"""site_link for a terminal on a route."""

import importlib.util
import pickle
import unittest

import cudsp_arrays
import numpy as np
from gnuradio import cudsp

import qa_support as qa
from qa_support.channels import convolved, random_inputs, run
from qa_support.replay import LIGHT

CARRIER = 3.5e9
WAVELENGTH = LIGHT / CARRIER
PANEL = cudsp.antenna_array(1, 2, [-45, 45], "38.901", orientation_deg=(20, 10, 0))
PHONE = cudsp.antenna_array(1, 1, [0, 90])
TIMES = np.array([0, 4, 6, 7, 10])  # it turns, waits and climbs, at 30 m/s at most
PLACES = np.array([(-40, 25, 1.5), (80, 25, 1.5), (80, -30, 1.5), (80, -30, 1.5), (20, -60, 9)])


def drive(name="UMi", *arrays, seed=1, **options):
    return cudsp.site_link(name, CARRIER, (0, 0, 10), PLACES, *arrays, times=TIMES, seed=seed,
                           **options)


def place_at(time):
    return [np.interp(time, TIMES, axis) for axis in PLACES.T]


def narrowband(link, rate, seconds):
    channel = cudsp_arrays.fading_channel(link, rate)
    return channel(np.ones((1, int(rate * seconds)), np.complex64))[0, 99:]


class Physics(qa.TestCase):
    def test_free_space_has_the_phase_and_the_loss_of_its_distance(self):
        rate, samples = 1e6, np.random.default_rng(0).integers(0, 11_000_000, 999)
        delays, gains = cudsp.fading_channel(drive("free-space"), rate).paths(samples)
        metres = np.linalg.norm(np.transpose(place_at(samples / rate)) - (0, 0, 10), axis=1)
        expected = WAVELENGTH / (4 * np.pi * metres) * np.exp(-2j * np.pi * metres / WAVELENGTH)
        np.testing.assert_allclose(gains.ravel(), expected, rtol=3e-3)
        np.testing.assert_allclose(delays.ravel(), 8 + rate * metres / LIGHT, atol=1e-4)

    def test_a_route_meets_the_links_that_stand_on_it(self):
        link, same = drive(), 0
        for time in np.linspace(0, 11, 60):
            ours = link.large_scale(time)
            standing = cudsp.site_link("UMi", CARRIER, (0, 0, 10), place_at(time),
                                       seed=1).large_scale()
            self.assertEqual(ours["los"], standing["los"])
            self.assertAlmostEqual(ours["delay_spread"] / standing["delay_spread"], 1)
            same += abs(ours["shadow_db"] - standing["shadow_db"]) < 1e-6
            power = np.sum(abs(link.rays(time)["gains"][:, 0, 0]) ** 2)
            self.assertAlmostEqual(10 * np.log10(power),
                                   ours["shadow_db"] - ours["path_loss_db"], 3)
        self.assertGreater(same, 40)  # all but where the line of sight comes or goes
        start = cudsp.site_link("UMi", CARRIER, (0, 0, 10), PLACES[0], los=False, seed=1)
        for ours, standing in zip(drive(los=False).paths(0), start.paths()):
            np.testing.assert_allclose(ours, standing, rtol=1e-5)

    def test_each_ray_has_the_doppler_of_its_direction(self):
        link = drive()
        for time, velocity in (1.3, (30, 0, 0)), (5, (0, -27.5, 0)), (6.5, (0, 0, 0)), \
                (8, (-20, -10, 2.5)), (12, (0, 0, 0)):
            rays = link.rays(time)
            zenith, azimuth = np.radians(rays["zoa_deg"]), np.radians(rays["aoa_deg"])
            towards = np.c_[np.sin(zenith) * np.cos(azimuth), np.sin(zenith) * np.sin(azimuth),
                            np.cos(zenith)]
            np.testing.assert_allclose(rays["dopplers_hz"], towards @ velocity / WAVELENGTH,
                                       atol=1e-3)
            turned = link.rays(time + 1e-5)["gains"][:, 0, 0] / rays["gains"][:, 0, 0]
            np.testing.assert_allclose(np.angle(turned) / (2e-5 * np.pi), rays["dopplers_hz"],
                                       atol=0.01)

    def test_the_signal_fades_within_the_greatest_doppler_and_never_jumps(self):
        rate, most = 20e3, 30 / WAVELENGTH
        for name, options in ("UMi", {}), ("UMa", {"los": False}), ("RMa", {}), ("InH", {}), \
                ("UMa", {"indoor": True}):
            with self.subTest(name=name, **options):
                y = narrowband(drive(name, **options), rate, 10.2)
                power = abs(np.fft.fft(y * np.hanning(len(y)))) ** 2
                hertz = abs(np.fft.fftfreq(len(y), 1 / rate))
                self.assertLess(power[hertz > 1.05 * most].sum() / power.sum(), 1e-3)
                self.assertGreater(power[hertz > 0.3 * most].sum() / power.sum(), 0.05)
                level = np.sqrt(np.convolve(abs(y) ** 2, np.ones(2001) / 2001, "same"))
                self.assertLess(np.max(abs(np.diff(y)) / level[1:]), 8 * np.pi * most / rate)

    def test_shadowing_decorrelates_over_the_standards_distance(self):
        for name, los, metres in ("UMa", False, 50), ("UMa", True, 37), ("UMi", False, 13):
            way = [(100, -2000, 1.5), (900, 2000, 1.5)]
            length = np.hypot(800, 4000)
            links = [cudsp.site_link(name, CARRIER, (0, 0, 20), way, times=[0, length], los=los,
                                     seed=seed) for seed in range(40)]
            shadow = np.array([[link.large_scale(step * metres / 2)["shadow_db"]
                                for step in range(160)] for link in links])
            for steps in 1, 2, 4:
                self.assertAlmostEqual(
                    np.mean(shadow[:, steps:] * shadow[:, :-steps]) / np.mean(shadow ** 2),
                    np.exp(-steps / 2), delta=0.06)

    def test_a_long_route_keeps_the_delay_spreads_of_standing_links(self):
        def spread(link, time=0):
            rays = link.rays(time)
            return np.sqrt(np.cov(rays["delays"], aweights=abs(rays["gains"][:, 0, 0]) ** 2,
                                  ddof=0))

        ends = [(300, -2000, 1.5), (300, 2000, 1.5)]
        place = ("UMa", CARRIER, (0, 0, 25))
        moving = [spread(cudsp.site_link(*place, ends, times=[0, 200], los=False, seed=seed),
                         100) for seed in range(500)]
        standing = [spread(cudsp.site_link(*place, (300, 0, 1.5), los=False, seed=seed))
                    for seed in range(500)]
        self.assertAlmostEqual(np.median(moving) / np.median(standing), 1, delta=0.15)
        self.assertGreater(np.corrcoef(np.log(moving), np.log(standing))[0, 1], 0.6)


class Engine(qa.TestCase):
    def test_the_channel_follows_the_links_paths(self):
        link, rate = drive("UMa", PANEL, PHONE, los=True), 1.92e6
        channel = cudsp.fading_channel(link, rate)
        for time in 0, 0.731, 4.5, 6.2, 9.99, 30:
            delays, gains = link.paths(time)
            found_delays, found = (part[0] for part in channel.paths([round(time * rate)]))
            heard = ~np.isnan(found_delays)
            turns = np.exp(-0.3j * np.concatenate([8 + rate * delays, found_delays[heard]]))
            both = turns[:, None, None] * np.concatenate([gains, -found[heard]])
            self.assertLess(np.linalg.norm(both.sum(0)), 0.1 * np.linalg.norm(gains))

    def test_samples_are_the_impulse_responses_for_any_calls(self):
        rng = np.random.default_rng(3)
        for link, rate, start in [(drive("UMi", PANEL, PHONE, gain_db=90), 23.04e6, 3.9995),
                                  (drive("UMa", PANEL, PHONE, gain_db=90).reversed(), 50e3, 1),
                                  (drive("RMa", gain_db=70, delay=5), 3.84e6, 9.997)]:
            start = round(start * rate)
            x = random_inputs(rng, link.num_tx, 30011)
            channel = cudsp.fading_channel(link, rate, start_sample=start)
            y = run(channel, x)
            chosen = np.sort(rng.choice(x.shape[1], 300, replace=False))
            np.testing.assert_allclose(y[:, chosen], convolved(channel, x, 0, chosen, start),
                                       atol=2e-5 * abs(y).max())
            copy = cudsp_arrays.fading_channel(pickle.loads(pickle.dumps(link)), rate,
                                               start_sample=start)
            parts = [copy(part) for part in np.split(x, [7, 1000, 1001, 17777], axis=1)]
            np.testing.assert_allclose(np.hstack(parts), y, atol=1e-5 * abs(y).max())

    def test_the_way_back_has_the_same_paths(self):
        link, samples = drive("UMa", PANEL, PHONE), [0, 2_345_678, 8_000_001]
        delays, gains = cudsp.fading_channel(link, 1e6).paths(samples)
        back_delays, back = cudsp.fading_channel(link.reversed(), 1e6).paths(samples)
        np.testing.assert_array_equal(back_delays, delays)
        np.testing.assert_allclose(back.swapaxes(2, 3), gains, atol=1e-6 * abs(gains).max())

    def test_batches_and_frequency_responses(self):
        link, rate = drive("UMi", PANEL, PHONE, gain_db=90), 200e3
        x = random_inputs(np.random.default_rng(4), 8, 20011).reshape(2, 4, -1)
        batch = cudsp_arrays.fading_channel(link, rate)
        y = batch(x)
        np.testing.assert_allclose(y[1], cudsp_arrays.fading_channel(link, rate)(x[1]),
                                   atol=1e-5 * abs(y).max())
        samples, hertz = np.random.default_rng(5).integers(0, 2_200_000, 401), [-4e4, 0, 7e4]
        expected = cudsp.fading_channel(link, rate).frequency_response(samples, hertz)
        np.testing.assert_allclose(batch.frequency_response(samples, hertz)[1], expected,
                                   atol=1e-4 * abs(expected).max())

    @unittest.skipUnless(importlib.util.find_spec("torch"), "needs PyTorch")
    def test_the_gradient_is_the_adjoint(self):
        import torch

        x, weights = (torch.from_numpy(random_inputs(np.random.default_rng(6), ports, 9973))
                      for ports in (4, 2))
        channel = cudsp_arrays.fading_channel(drive("UMi", PANEL, PHONE, gain_db=90), 50e3)
        y = channel(x.requires_grad_())
        channel(x.detach())  # takes the route on to other legs
        loss = (y * weights.conj()).real.sum()
        loss.backward()
        self.assertAlmostEqual((x * x.grad.conj()).real.sum().item() / loss.item(), 1, 3)

    def test_what_a_route_refuses(self):
        link = drive()
        self.assertEqual(link.time_span, (0, 10))
        with self.assertRaisesRegex(ValueError, "positions set it"):
            cudsp.fading_channel(link, 1e6).set_doppler_hz(5)
        with self.assertRaisesRegex(ValueError, "a tenth of sample_rate"):
            cudsp.fading_channel(link, 1e3)
        with self.assertRaisesRegex(ValueError, "moving already"):
            cudsp.moving_link(link, **cudsp.leo_pass(600e3, CARRIER))


if __name__ == "__main__":
    qa.main()
