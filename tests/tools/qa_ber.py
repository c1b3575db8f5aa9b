# SPDX-License-Identifier: GPL-3.0-or-later
import math

import numpy as np
from gnuradio.cudsp.tools.ber.cli import confidence_interval

import qa_support as qa
from qa_support.tools import ToolCase


class Ber(ToolCase):
    def measure(self, *arguments):
        self.run_tool("ber", "--no-plot", *arguments)
        return np.genfromtxt("ber.csv", delimiter=",", names=True)

    def assert_on_theory(self, table, theory, tolerance):
        np.testing.assert_allclose(table["theory"], theory, rtol=1e-5)
        np.testing.assert_allclose(table["ber"], theory, rtol=tolerance)
        # Twice the 95% interval is four standard deviations.
        np.testing.assert_array_less(abs(table["ber"] - theory),
                                     table["ber_high"] - table["ber_low"])

    def test_awgn_lands_on_theory(self):
        theory = [math.erfc(10 ** (db / 20)) / 2 for db in (-2, 2, 6)]
        for options, bits in [((), 2000002), (("--stock",), 500000)]:
            table = self.measure("--ebn0", "-2:6:4", "--bits", bits, *options)
            self.assertEqual(table["bits"].tolist(), [bits] * 3)
            self.assert_on_theory(table, theory, 0.1)

    def test_flat_rayleigh_lands_on_theory(self):
        table = self.measure("--channel", "rayleigh", "--ebn0", "5,20", "--bits", "6M")
        ratio = 10 ** np.array([0.5, 2])
        self.assert_on_theory(table, (1 - np.sqrt(ratio / (1 + ratio))) / 2, 0.12)

    def test_the_receiver_lands_near_theory_with_offsets(self):
        offsets = "--recover", "--ppm", 150, "--offset", -0.009, "--bits", "300k", "--ebn0"
        qpsk = math.erfc(10 ** (4 / 20)) / 2
        for options, theory in [((), qpsk), (("--stock",), qpsk),
                                (("--modulation", "bpsk", "--sps", 3.3), qpsk),
                                (("--modulation", "8psk", "--carrier-window", 1024), 0.045895)]:
            table = self.measure(*offsets, 4, *options)
            np.testing.assert_allclose([table["theory"], table["ber"]], theory, rtol=0.08)
            self.assertEqual((table["bits"], table["slips"]), (300000, 0))

    def test_the_code_lies_under_its_bound_and_slips_are_counted(self):
        for options in ("--carrier-window", 1024), ("--stock",):
            table = self.measure("--recover", "--code", "--ebn0", 2.5, "--bits", "200k",
                                 *options)
            self.assertTrue(5e-4 < table["ber"] < table["theory"] < 4e-3, table)
        table = self.measure("--recover", "--ebn0", 0, "--bits", "200k", "--carrier-window", 32)
        self.assertGreater(table["slips"], 5)

    def test_intervals_hold_the_true_rate_also_when_errors_come_in_bursts(self):
        bits = np.full(32, 100000)
        for burst in (1, 50):
            held = 0
            for _ in range(400):
                errors = burst * self.rng.binomial(bits // burst, 0.01)
                low, high = confidence_interval(errors, bits)
                held += low < 0.01 < high
            self.assertTrue(360 <= held <= 396, held)
        low, high = confidence_interval(0 * bits, bits)
        self.assertEqual(low, 0)
        self.assertAlmostEqual(high * bits.sum(), 3.84, 2)

    def test_refusals(self):
        self.assert_fails("rising", "ber", "--ebn0", "10:0", status=2)
        self.assert_fails("--ppm needs --recover", "ber", "--ppm", 100)
        self.assert_fails("--sps is 1; it must be", "ber", "--recover", "--sps", 1)
        self.assert_fails("at least 1", "ber", "--bits", 0, status=2)
        self.assert_fails("absent/a.csv: No such", "ber", "--no-plot", "--csv", "absent/a.csv")


if __name__ == "__main__":
    qa.main()
