# SPDX-License-Identifier: GPL-3.0-or-later
"""The twins of GNU Radio's two fading models."""

import numpy as np
from gnuradio import cudsp

import qa_support as qa
from qa_support.channels import bessel_j0

ONES = np.ones(200003, np.complex64)


def k_factor(gains):
    """From the moments of the power."""
    power = np.abs(gains.astype(complex)) ** 2
    steady = np.sqrt(max(0, power.mean() ** 2 - power.var()))
    return steady / (power.mean() - steady)


class FadingModels(qa.TestCase):
    def test_flat_fading_is_classical_with_unit_power_and_no_delay(self):
        gains = qa.run_block(cudsp.fading_model(8, 0.02, False, 4, 3), ONES).astype(complex)
        lags = np.arange(60)
        self.assertLess(np.max(np.abs(
            [np.vdot(gains[:len(gains) - lag], gains[lag:]) / len(gains) for lag in lags]
            - bessel_j0(2 * np.pi * 0.02 * lags))), 0.03)
        x = qa.random_samples(self.rng, 1009, np.complex64)
        self.assert_close(qa.run_block(cudsp.fading_model(1, 0.02, False, 0, 3), x, chunk=37),
                          gains[:1009] * x)

    def test_set_k_changes_the_share_of_the_line_of_sight_at_once(self):
        block = cudsp.fading_model(8, 0.02, K=2, seed=0)
        gains = qa.run_with_change(block, np.tile(ONES, 2), len(ONES), len(ONES),
                                   lambda: block.set_K(10))
        for part, wanted in zip(np.split(gains, 2), (2, 10)):
            self.assertAlmostEqual(k_factor(part) / wanted, 1, delta=0.1)
            self.assertAlmostEqual(np.mean(np.abs(part) ** 2), 1, delta=0.05)
        self.assertEqual(block.K(), 10)

    def test_paths_keep_their_magnitudes_and_come_eight_samples_late(self):
        block = cudsp.selective_fading_model(8, 0.01, True, 1, 0, [3, 0], [2, 0.5], 1)
        block.set_K(8)
        x = np.zeros((20000, 16), np.complex64)
        x[:, 0] = 1
        sink, = qa.run_ports(block, [x.ravel()], np.complex64, {0: [qa.make_tag(5)]})
        y = sink.data().reshape(x.shape)
        self.assert_close(np.sqrt(np.mean(np.abs(y) ** 2, axis=0)),
                          np.bincount([8, 11], [0.5, 2], 16), 0.03)
        self.assertAlmostEqual(k_factor(y[:, 11]), 8, delta=1)
        self.assertLess(k_factor(y[:, 8]), 0.5)
        self.assertEqual([tag[0] for tag in sink.tags()], [13])

    def test_settings_and_refusals(self):
        block = cudsp.fading_model(8)
        block.set_fDTs(0.1)
        block.set_step(0.5)
        self.assertEqual((block.fDTs(), block.K(), block.step()), (np.float32(0.1), 4, 0.5))
        self.assertEqual(cudsp.fading_model(8, -0.0625).fDTs(), 0.0625)
        self.assert_refuses("fDTs is 0.5", block.set_fDTs, 0.5)
        self.assert_refuses("K is -1", block.set_K, -1)
        for pattern, delays, mags in [("mags is 1", [0, 1], [1]), (r"delays\[0\]", [-1], [1])]:
            self.assert_refuses(pattern, cudsp.selective_fading_model, 8, 0, False, 0, 0,
                                delays,
                                mags, 8)


if __name__ == "__main__":
    qa.main()
