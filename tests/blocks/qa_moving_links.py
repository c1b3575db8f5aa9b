# SPDX-License-Identifier: GPL-3.0-or-later
"""moving_link, trajectories, satellite passes and long delays."""

import pickle

import cudsp_arrays
import numpy as np
from gnuradio import cudsp

import qa_support as qa
from qa_support.channels import convolved, random_inputs, run
from qa_support.replay import LIGHT, hermite

RATE, CARRIER = 1.92e6, 2e9
PASS = cudsp.leo_pass(600e3, CARRIER)
WIRE = cudsp.fixed_link([1])


def motion_at(t, times, delays, carrier_hz, delay_rates=None, loss_db=0.0):
    """The delay, and what it multiplies the gains by."""
    rates = np.gradient(delays, times) if delay_rates is None else delay_rates
    t = np.clip(t, times[0], times[-1])
    i = np.minimum(np.searchsorted(times, t, "right"), len(times) - 1) - 1
    length = times[i + 1] - times[i]
    delay = delays[i] + hermite((t - times[i]) / length, delays[i + 1] - delays[i],
                                rates[i] * length, rates[i + 1] * length)
    loss = np.interp(t, times, loss_db + 0 * times)
    return delay, 10 ** (-loss / 20) * np.exp(-2j * np.pi * carrier_hz * delay)


def wandering(rng, slope=2e-5, carrier_hz=CARRIER):
    """It starts and stops within 70,000 samples."""
    times = 0.004 + np.cumsum(rng.uniform(2e-3, 4e-3, 8))
    steps = rng.uniform(-slope, slope, 8) * np.diff(times, prepend=times[0])
    return {"times": times, "delays": 2e-4 + np.cumsum(steps), "carrier_hz": carrier_hz,
            "loss_db": rng.uniform(-1, 1, 8)}


def every_kind():
    arrays = cudsp.antenna_array(1, 2), cudsp.antenna_array(1, 5)
    return [cudsp.tdl_link("NTN-TDL-C", 2, 2, 50, 100e-9, delay=7, gain_db=3, seed=1),
            cudsp.custom_link([0, 1e-4, 9e-4], [0, 0, 0], doppler_hz=3e3, num_rx=3, seed=2),
            cudsp.cdl_link("CDL-D", 1e-6, CARRIER, *arrays, (9, 0, 0), seed=3),
            cudsp.fixed_link(np.arange(12).reshape(2, 1, 6) * 1j + 1, delay=2),
            cudsp.train_link(300, 2, 300, 700)]


class Passes(qa.TestCase):
    def test_the_figures_of_a_pass_at_600_km(self):
        times, delays, rates = PASS["times"], PASS["delays"], PASS["delay_rates"]
        self.assertLessEqual(np.diff(times).max(), 0.1)
        self.assertAlmostEqual(times[-1], 509.60, 2)
        self.assertAlmostEqual(1e3 * delays[0], 6.4432, 4)
        self.assertAlmostEqual(-CARRIER * rates[0], 45404, 0)
        self.assertAlmostEqual(1e3 * delays.min(), 2.0014, 4)
        self.assertAlmostEqual(np.gradient(-CARRIER * rates, times).min(), -581.05, 2)
        self.assertEqual(list(np.round([max(PASS["loss_db"]), min(PASS["loss_db"])], 2)),
                         [164.19, 154.03])

    def test_a_lower_pass_comes_as_near_as_its_elevation_says(self):
        nearest = cudsp.leo_pass(600e3, CARRIER, 30, 0, 0.01)["delays"].min() * LIGHT
        self.assertAlmostEqual(np.hypot(nearest * np.sqrt(0.75), 6371e3 + nearest / 2), 6971e3,
                               1)

    def test_a_tone_is_shifted_and_compressed(self):
        for rate, start, carrier_hz in [(RATE, 0, CARRIER), (30.72e6, 10**10, CARRIER),
                                        (RATE, 10**8, 0), (RATE, 978_300_000, CARRIER),
                                        (1e3, 0, CARRIER)]:
            with self.subTest(rate=rate, start=start, carrier_hz=carrier_hz):
                motion, n = {**PASS, "carrier_hz": carrier_hz}, np.arange(300007)
                link = cudsp.moving_link(cudsp.fixed_link([1], gain_db=160), **motion)
                y = run(cudsp.fading_channel(link, rate, start_sample=start),
                        [np.exp(0.8j * np.pi * n).astype(np.complex64)])[0]
                delay, gain = motion_at((start + n) / rate, **motion)
                ratio = y / (1e8 * gain * np.exp(0.8j * np.pi * (n - 8 - rate * delay)))
                self.assertLess(np.abs(ratio[int(rate * delay[0]) + 40:] - 1).max(), 10**-2.5)

    def test_a_trajectory_is_distance_over_c_with_its_loss(self):
        times = np.arange(5.0)
        motion = cudsp.trajectory(times, [0, 0, 30], np.outer(40 * times, [1, 0, 0]), CARRIER,
                                  3)
        metres = np.hypot(40 * times, 30)
        self.assert_close(motion["delays"], metres / LIGHT, 1e-12)
        self.assert_close(motion["delay_rates"], 1600 * times / metres / LIGHT, 1e-2)
        self.assert_close(motion["loss_db"], 38.468383 + 30 * np.log10(metres), 1e-7)


class Motion(qa.TestCase):
    def test_paths_are_the_links_own_with_the_motion(self):
        motion, samples = wandering(self.rng), np.arange(0, 70001, 53)
        delay, gain = motion_at(samples / RATE, **motion)
        for link in every_kind():
            with self.subTest(link):
                still, moved = (cudsp_arrays.fading_channel(one, RATE)
                                for one in (link, cudsp.moving_link(link, **motion)))
                delays, gains = still.paths(samples)
                self.assertEqual(moved.latency(), 8)
                self.assert_close(moved.paths(samples)[0],
                                  delays + 8 - still.latency() + RATE * delay[:, None], 1e-8)
                self.assert_close(moved.paths(samples)[1], gains * gain[:, None, None, None],
                                  2e-4)

    def test_the_output_is_the_impulse_response_for_any_cut_and_start(self):
        samples = np.unique([*self.rng.integers(70001, size=499), *range(380, 420)])
        for link in every_kind():
            for slope, carrier_hz, start, chunk in [(9e-6, 1e6, 0, None),
                                                    (5e-5, CARRIER, 13, 997),
                                                    (1e-5, 0, 5, 5003)]:
                with self.subTest(link=link, slope=slope):
                    moved = cudsp.moving_link(link, **wandering(self.rng, slope, carrier_hz))
                    channel = cudsp.fading_channel(moved, RATE, start_sample=start)
                    x = random_inputs(self.rng, link.num_tx, 70001)
                    self.assert_close(run(channel, x, chunk)[:, samples],
                                      convolved(channel, x, 0, samples, start))

    def test_int16_input_and_several_receivers(self):
        links = [cudsp.moving_link(link, **wandering(self.rng, slope))
                 for link, slope in zip(every_kind(), (1e-5, 5e-5))]
        pairs = self.rng.integers(-999, 999, (3, 30011, 2), np.int16)
        whole, real = (run(cudsp.fading_channel(links, RATE, combine=False, input_type=kind), x)
                       for kind, x in (("sc16", pairs.view(np.int32)[..., 0]),
                                       ("fc32", (pairs @ [1, 1j]).astype(np.complex64))))
        self.assert_close(whole, real)

    def test_reversed_and_pickled(self):
        motion, samples = wandering(self.rng), np.arange(0, 70001, 997)
        for link in every_kind():
            moved = cudsp.moving_link(link, **motion)
            there, back = (cudsp_arrays.fading_channel(one, RATE).impulse_response(samples)
                           for one in (moved, pickle.loads(pickle.dumps(moved.reversed()))))
            self.assert_close(back, there.swapaxes(1, 2))

    def test_setters_act_on_the_link(self):
        def moving(**link):
            return cudsp.fading_channel(
                cudsp.moving_link(cudsp.tdl_link("NTN-TDLC5", **link), **PASS), RATE, seed=0)
        channel, samples = moving(), np.arange(0, 10**6, 9973)
        channel.set_gain_db(160)
        channel.set_doppler_hz(200)
        self.assert_close(channel.paths(samples)[1],
                          moving(gain_db=160, doppler_hz=200).paths(samples)[1])
        fixed = cudsp.fading_channel(cudsp.moving_link(WIRE, **PASS), RATE)
        self.assert_refuses("no taps", fixed.set_taps, [1])
        self.assert_refuses("0 for a fixed link", fixed.set_doppler_hz, 1)

    def test_a_tag_arrives_with_its_sample(self):
        start, offsets = 10**7, np.arange(5, 150000, 4999)
        link = cudsp.moving_link(cudsp.fixed_link([1], delay=3), **PASS)
        sink, = qa.run_ports(cudsp.fading_channel(link, RATE, start_sample=start),
                             [np.ones(170000, np.complex64)], np.complex64,
                             {0: [qa.make_tag(int(one)) for one in offsets]})
        n = np.arange(170000)
        sent = n - 11 - RATE * motion_at((start + n) / RATE, **PASS)[0]
        self.assertEqual([one[0] for one in sink.tags()],
                         list(np.searchsorted(sent, offsets - 0.5)))

    def test_the_longest_delays(self):
        x = np.zeros((1, 2**25 + 109), np.complex64)
        x[0, :101] = random_inputs(self.rng, 1, 101)
        for link, latency in [(cudsp.fixed_link([1], delay=2**25), 0),
                              (cudsp.moving_link(WIRE, [0], [2**25 / RATE], 0), 8)]:
            y = run(cudsp.fading_channel(link, RATE), x)[0]
            self.assert_close(y[2**25 + latency:][:101], x[0, :101])
            self.assertLess(np.abs(y[:2**25 + latency]).max(), 1e-6)

    def test_refusals(self):
        moved, far = cudsp.moving_link(WIRE, **PASS), cudsp.moving_link(WIRE, [0], [1], 0)
        for pattern, make, *arguments in [
                ("moving already", cudsp.moving_link, moved, [0], [0], 0),
                ("taps is 257", cudsp.moving_link, cudsp.fixed_link([1] * 257), [0], [0], 0),
                ("length of delays is 1", cudsp.moving_link, WIRE, [0, 1], [0], 0),
                ("delays is -1", cudsp.moving_link, WIRE, [0], [-1], 0),
                (r"times\[1\]", cudsp.moving_link, WIRE, [1, 0], [0, 0], 0),
                ("slope", cudsp.moving_link, WIRE, [0, 1], [0, 2e-4], 0),
                ("slope", cudsp.moving_link, WIRE, [0, 1], [0, 9e-5], 0, [0, 0]),
                ("carrier_hz is -1", cudsp.moving_link, WIRE, [0], [0], -1),
                ("loss_db is 301", cudsp.moving_link, WIRE, [0], [0], 0, None, 301),
                ("33554432 samples", cudsp.fading_channel, far, 2**25 + 1),
                ("268435456", cudsp.fading_channel, [far] * 9, 2**25),
                ("268435456", cudsp.fading_channel, cudsp.tdl_link("EPA", 9, delay=2**25), 1),
                ("distance", cudsp.trajectory, [0], [0, 0, 0], [0, 0, 0], CARRIER),
                ("rx_positions_m", cudsp.trajectory, [0], [0, 0, 0], [[1, 1]], CARRIER),
                ("tx_positions_m", cudsp.trajectory, [0, 1], np.eye(3), [9, 9, 9], CARRIER),
                ("altitude_m", cudsp.leo_pass, 0, CARRIER),
                ("min_elevation_deg is 50", cudsp.leo_pass, 6e5, CARRIER, 40, 50),
                ("step is 0", cudsp.leo_pass, 6e5, CARRIER, 90, 10, 0)]:
            with self.subTest(pattern):
                self.assert_refuses(pattern, make, *arguments)


if __name__ == "__main__":
    qa.main()
