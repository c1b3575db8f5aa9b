# SPDX-License-Identifier: GPL-3.0-or-later
"""A GPU whose machine lacks cuFFT."""

from gnuradio import cudsp

import qa_support as qa


class WithoutCufft(qa.TestCase):
    @qa.needs_gpu
    def test_only_its_sizes_leave_the_card(self):
        with qa.environment(CUDSP_CUFFT="libabsent.so", CUDSP_DEVICE="auto"):
            self.assertEqual([cudsp.fft_vcc(size, True, []).device()[:3] for size in (64, 65)],
                             ["cud", "cpu"])
            with self.assertRaisesRegex(RuntimeError, "65 points needs cuFFT.*libabsent"):
                cudsp.fft_vcc(65, True, [], device="cuda")


if __name__ == "__main__":
    qa.main()
