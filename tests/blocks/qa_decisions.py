# SPDX-License-Identifier: GPL-3.0-or-later
"""The twins that decide bits. qa_conformance has the simpler ones."""

import cudsp_arrays
import numpy as np
from gnuradio import cudsp, digital

import qa_support as qa

OBJECTS = [*(getattr(digital, f"constellation_{name}")().base()
             for name in ("bpsk", "qpsk", "dqpsk", "8psk", "8psk_natural", "16qam")),
           digital.constellation_calcdist([1, 1j, -1, -1j], [1, 2, 3, 0], 4, 1).base()]


def log_likelihood_ratios(x, points, noise_power):
    scores = -np.abs(np.complex128(x)[:, None] - points) ** 2 / noise_power
    numbers, width = np.arange(len(points)), len(points).bit_length() - 1
    return np.stack([np.logaddexp.reduce(scores[:, numbers >> bit & 1 == 1], 1)
                     - np.logaddexp.reduce(scores[:, numbers >> bit & 1 == 0], 1)
                     for bit in reversed(range(width))], 1)


class Decisions(qa.TestCase):
    def test_hard_decisions_and_tags_are_those_of_stock(self):
        x, tags = qa.random_samples(self.rng, 1009, np.complex64), {0: [qa.make_tag(77)]}
        for one in OBJECTS:
            ours, stock = (qa.run_ports(module.constellation_decoder_cb(one), [x], np.uint8,
                                        tags)[0] for module in (cudsp, digital))
            np.testing.assert_array_equal(ours.data(), stock.data())
            np.testing.assert_array_equal(cudsp_arrays.constellation_decoder(one)(x),
                                          ours.data())
            self.assertEqual(ours.tags(), stock.tags())

    def test_soft_decisions_are_in_the_order_and_of_the_sign_of_stock(self):
        for one in OBJECTS:
            x = np.complex64(one.points())
            ours, stock = (qa.run_block(module.constellation_soft_decoder_cf(one), 3 * x, "f")
                           for module in (cudsp, digital))
            self.assertGreater(np.corrcoef(ours, stock)[0, 1], 0.8)
            sharp = qa.run_block(cudsp.constellation_soft_decoder_cf(one, 0.01), x, "f")
            numbers = (sharp.reshape(len(x),
                                     -1) > 0) @ 2 ** np.arange(len(sharp) // len(x))[::-1]
            self.assertEqual(numbers.tolist(), one.pre_diff_code() if one.apply_pre_diff_code()
                             else list(range(len(x))))

    def test_soft_decisions_match_float64(self):
        x = qa.random_samples(self.rng, 1009, np.complex64)
        gray = (0.3 + 1j) * np.array([-1 - 2j, -1 + 2j, 1 - 2j, 1 + 2j]) + 0.1
        for points in (gray, *(qa.random_samples(self.rng, 2**width, np.complex64)
                               for width in range(1, 9))):
            block = cudsp.constellation_soft_decoder_cf(-points)
            block.set_npwr(0.7)
            block.set_constellation(points)
            self.assert_close(qa.run_block(block, x, "f", 97 * 8),
                              log_likelihood_ratios(x, points, 0.7))

    def test_a_noise_power_that_would_overflow_is_refused(self):
        self.assert_refuses("npwr", cudsp.constellation_soft_decoder_cf, [-1, 1], 1e-39)

    def test_far_symbols_keep_their_sign_and_nan_stays_nan(self):
        x = np.complex64([1e4, -1e30, np.nan])
        y = qa.run_block(cudsp.constellation_soft_decoder_cf([-1, 1]), x, "f")
        np.testing.assert_allclose(y, 4 * x.real, 1e-6)
        y = qa.run_block(cudsp.constellation_soft_decoder_cf([-3, -1, 1, 3]), x, "f")
        np.testing.assert_allclose(y, [79.3, 79.3, -79.3, -79.3, np.nan, np.nan], 0.01)

    def test_differential_coding_with_any_modulus(self):
        for modulus in (3, 7, 256):
            x = self.rng.integers(modulus, size=100003).astype(np.uint8)
            coded = qa.run_block(cudsp.diff_encoder_bb(modulus), x)
            np.testing.assert_array_equal(coded, np.cumsum(x) % modulus)
            np.testing.assert_array_equal(qa.run_block(cudsp.diff_decoder_bb(modulus), coded),
                                          x)

    def test_refusals(self):
        self.assert_refuses("a power of two", cudsp.constellation_soft_decoder_cf, [1, 2, 3])
        self.assert_refuses("length of constellation is 4",
                            cudsp.constellation_soft_decoder_cf([1, -1]).set_constellation,
                            [1, 2, 3, 4])
        self.assert_refuses("dimensionality is 2", cudsp.constellation_decoder_cb,
                            digital.constellation_calcdist([1, 1, -1, -1], [], 2, 2))
        self.assert_refuses("2 for NRZI", cudsp.diff_encoder_bb, 4, digital.DIFF_NRZI)


if __name__ == "__main__":
    qa.main()
