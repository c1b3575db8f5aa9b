# SPDX-License-Identifier: GPL-3.0-or-later
"""The channel's receiver: noise, frequency offset, phase noise and int16."""

import math

import numpy as np
from gnuradio import cudsp

import qa_support as qa
from qa_support.channels import correlation, run


def wires(antennas=1):
    return cudsp.fixed_link(np.ones((1, antennas, 1)))


def ones(count):
    return [np.ones(count, np.complex64)]


class Noise(qa.TestCase):
    def test_noise_is_white_circular_gaussian_of_the_asked_power(self):
        channel = cudsp.fading_channel([wires(5), wires(2)], 1e6, 0.01, combine=False, seed=0)
        w = run(channel, np.zeros((2, 200003), np.complex64)).astype(complex)
        np.testing.assert_allclose(np.mean(w.real ** 2, axis=1), 0.005, rtol=0.015)
        np.testing.assert_allclose(np.mean(w.imag ** 2, axis=1), 0.005, rtol=0.015)
        self.assertAlmostEqual(np.mean(np.abs(w) ** 4) / 1e-4, 2, delta=0.02)
        columns = np.vstack([
            w, np.roll(w[0], 1),
            np.roll(w[0], 2), w[0].conj(),
            np.ones_like(w[0])])
        self.assertLess(np.abs(correlation(columns.T) - np.eye(11)).max(), 0.012)

    def test_summed_links_carry_the_noise_once(self):
        w = run(cudsp.fading_channel([wires()] * 8, 1e6, 0.5, seed=0),
                np.zeros((8, 100003), np.complex64))
        self.assertAlmostEqual(np.mean(np.abs(w) ** 2), 0.5, delta=0.01)

    def test_scales_apply_before_and_after_the_noise(self):
        y = run(cudsp.fading_channel(wires(), 1e6, 0.04, input_scale=3, output_scale=10,
                                     seed=0),
                ones(100003))
        self.assertAlmostEqual(y.mean(), 30, delta=0.03)
        self.assertAlmostEqual(y.var(), 4, delta=0.06)


class Phase(qa.TestCase):
    def test_frequency_offset_is_exact_far_into_a_run(self):
        for hertz, start in [(123456, 0), (-250001, 10**13), (1700003, 5)]:
            channel = cudsp.fading_channel(wires(), 1e6, frequency_offset_hz=hertz,
                                           start_sample=start)
            turns = np.array([hertz * n % 10**6 for n in range(start, start + 5003)]) / 1e6
            self.assert_close(run(channel, ones(5003), 1021), np.exp(2j * np.pi * turns))

    def test_white_phase_noise_differs_between_antennas(self):
        y = run(cudsp.fading_channel(wires(2), 1e6, phase_noise_std=0.1, seed=0), ones(100003))
        np.testing.assert_allclose(np.abs(y), 1, atol=1e-5)
        phases = np.angle(y)
        np.testing.assert_allclose(phases.std(axis=1), 0.1, rtol=0.01)
        columns = np.vstack([phases, np.roll(phases[0], 1)]).T
        self.assertLess(np.abs(correlation(columns) - np.eye(3)).max(), 0.015)

    def test_wiener_phase_starts_at_zero_and_is_shared_by_a_receiver(self):
        channel = cudsp.fading_channel([wires(5), wires()], 1e6, linewidth_hz=100,
                                       combine=False, start_sample=13, seed=0)
        y = run(channel, ones(200003) * 2).astype(complex)
        np.testing.assert_allclose(y[:, 0], 1, atol=1e-6)
        np.testing.assert_allclose(y[4], y[0], atol=1e-6)
        steps = np.angle(y[4:, 1:] / y[4:, :-1])
        deviation = math.sqrt(2 * math.pi * 100 / 1e6)
        np.testing.assert_allclose(steps.std(axis=1), deviation, rtol=0.01)
        self.assertLess(np.abs(steps).max(), 6 * deviation)
        columns = np.vstack([steps, np.roll(steps[0], 1)]).T
        self.assertLess(np.abs(correlation(columns) - np.eye(3)).max(), 0.012)


class Int16(qa.TestCase):
    def quantised(self, values, **options):
        channel = cudsp.fading_channel(wires(), 1e6, output_type="sc16", **options)
        y = qa.run_block(channel, np.array(values, np.complex64), np.int16, chunk=3)
        return y.reshape(-1, 2).tolist(), channel.clipped()

    def test_rounding_and_saturation(self):
        values = [2.9 - 2.9j, 40000 - 40000j, 1e30j, 32767.4 - 32768.4j, 32767.6, np.nan]
        edges = [[32767, -32768], [0, 32767], [32767, -32768], [32767, 0], [0, 0]]
        self.assertEqual(self.quantised(values), ([[3, -3]] + edges, 3))
        self.assertEqual(self.quantised(values, rounding="truncate"), ([[2, -2]] + edges, 2))

    def test_links_are_summed_before_saturation(self):
        channel = cudsp.fading_channel([wires()] * 3, 1e6, input_type="sc16",
                                       output_type="sc16")
        x = [np.full((1001, 2), level, np.int16) for level in (30000, 30000, -30000)]
        sink, = qa.run_ports(channel, x, np.int16)
        np.testing.assert_array_equal(sink.data(), np.full(2002, 30000))
        self.assertEqual(channel.clipped(), 0)

    def test_int16_input_equals_the_same_values_as_floats(self):
        steps = self.rng.integers(-32768, 32768, (3001, 2)).astype(np.int16)
        link = cudsp.tdl_link("ETU", doppler_hz=300)
        outputs = [
            run(cudsp.fading_channel(link, 1e7, input_type=kind, seed=0), [x], 499)
            for kind, x in [("sc16", steps), ("fc32", (steps @ [1, 1j]).astype(np.complex64))]]
        self.assert_close(*outputs, 1e-6)


if __name__ == "__main__":
    qa.main()
