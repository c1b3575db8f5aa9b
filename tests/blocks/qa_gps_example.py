# SPDX-License-Identifier: GPL-3.0-or-later
"""Runs apps/examples/gps_acquisition.py, on its own signal and on one that is made here."""

import contextlib
import io
import re
import runpy
import sys
from unittest import mock

import numpy as np
from gnuradio import cudsp, gr

import qa_support as qa
from qa_support.tools import SOURCE, ToolCase

EXAMPLE = runpy.run_path(str(SOURCE / "apps/examples/gps_acquisition.py"))


def ca_code(first_stage, second_stage):
    """By the two stages of G2 that IS-GPS-200 taps, where the example delays G2."""
    g1, g2, chips = [1] * 10, [1] * 10, []
    for _ in range(1023):
        chips.append(g1[9] ^ g2[first_stage - 1] ^ g2[second_stage - 1])
        g1 = [g1[2] ^ g1[9], *g1[:9]]
        g2 = [g2[1] ^ g2[2] ^ g2[5] ^ g2[7] ^ g2[8] ^ g2[9], *g2[:9]]
    return 1 - 2 * np.array(chips)


class Acquisition(ToolCase):
    def satellites(self, *arguments):
        """Rows of PRN, Doppler shift and code phase."""
        printed, made = io.StringIO(), []
        connect = gr.top_block.connect

        def noting(top, *points):
            made.extend(one for one in points if hasattr(one, "stats"))
            connect(top, *points)

        with mock.patch.object(sys, "argv", ["gps_acquisition.py", *arguments]), \
                mock.patch.object(gr.top_block, "connect", noting), \
                contextlib.redirect_stdout(printed):
            EXAMPLE["main"]()
        self.assertEqual(qa.downloaded_bytes(set(made)), 32 * 3 * 4 * qa.ON_CARD)
        return np.array(re.findall(r"PRN +(\d+): +(\S+) Hz, code phase +(\S+)",
                                   printed.getvalue()), float)

    def test_the_codes_start_as_the_standard_lists_them(self):
        first_chips = EXAMPLE["sampled_codes"]()[:, 1:20:2] < 0
        self.assertEqual(
            " ".join(f"{number:o}" for number in first_chips @ 2**np.arange(10)[::-1]),
            "1440 1620 1710 1744 1133 1455 1131 1454 1626 1504 1642 1750 1764 1772 1775 1776 "
            "1156 1467 1633 1715 1746 1763 1063 1706 1743 1761 1770 1774 1127 1453 1625 1712")

    def test_its_own_signal(self):
        np.testing.assert_allclose(self.satellites(), [
            (prn, doppler, delay * 1023 / 2048)
            for prn, doppler, delay, _ in EXAMPLE["MADE_SKY"]], atol=0.06)

    def test_a_recording_at_another_rate_and_frequency(self):
        rate, offset, time = 5e6, 1.2e6, np.arange(60000) / 5e6
        x = qa.random_samples(self.rng, len(time), complex)
        for stages, doppler, chips, level in [((2, 6), -2400, 100.3, 52),
                                              ((4, 9), 560, 901, 42)]:
            code = ca_code(*stages)[np.floor(1.023e6 * time - chips).astype(int) % 1023]
            x += (code * np.where(time < 4.4e-3, 1, -1) * np.sqrt(10 ** (level / 10) / rate)
                  * np.exp(2j * np.pi * (doppler + offset) * time))
        top = gr.top_block()
        top.connect(qa.source(np.complex64(x / 8)),
                    cudsp.recording_sink("l1.sigmf-meta", rate, "ci8", 1575.42e6 - offset))
        top.run()
        found = self.satellites("l1.sigmf-meta")
        self.assertEqual(found[:, :2].tolist(), [[1, -2500], [32, 500]])
        self.assertAlmostEqual(found[1, 2] - found[0, 2], 901 - 100.3, delta=0.6)
        with self.assertRaisesRegex(SystemExit, "before it had 20 ms"):
            self.satellites("l1.sigmf-meta", "--milliseconds", "20")


if __name__ == "__main__":
    qa.main()
