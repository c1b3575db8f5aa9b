# SPDX-License-Identifier: GPL-3.0-or-later
"""The Viterbi decoder, against stock's encoder and a plain decoder in float64."""

import cudsp_arrays
import numpy as np
from gnuradio import cudsp, fec
from gnuradio.cudsp.tools.ber.psk_signal import encode

import qa_support as qa


def most_likely_bits(soft, polys):
    """With one trace back, over the whole stream."""
    register = np.arange(128)
    signs = np.array([[(bin(one & abs(poly)).count("1") + (poly < 0)) % 2 * 2.0 - 1
                       for one in register] for poly in polys])
    metrics, choices = np.zeros(64), []
    for fits in soft.reshape(-1, 2) @ signs:
        candidates = (metrics[register >> 1] + fits).reshape(2, 64)
        choices.append(candidates[1] > candidates[0])
        metrics = np.maximum(*candidates)
    state, bits = metrics.argmax(), []
    for choice in reversed(choices):
        bits.append(state & 1)
        state = state >> 1 | 32 * choice[state]
    return np.array(bits[::-1])


def decode(soft, polys=(109, 79), chunk=None):
    return qa.run_block(cudsp.viterbi_decoder_fb(polys), np.float32(soft), np.uint8, chunk)


class Viterbi(qa.TestCase):
    def received(self, count, ebn0_db, polys=(109, 79)):
        bits = self.rng.integers(2, size=count)
        noise = self.rng.standard_normal(2 * count) * 10 ** (-ebn0_db / 20)
        return bits, np.float32(2 * encode(bits, polys) - 1 + noise)

    def test_decodes_the_stock_encoder_from_the_first_bit_to_the_last(self):
        bits = self.rng.integers(2, size=5 * 1000, dtype=np.uint8)
        for polys in ([109, 79], [79, 109], [79, -109], [-121, -91]):
            code = fec.cc_encoder_make(1000, 7, 2, polys, 0, fec.CC_STREAMING, False)
            sent = qa.run_block(fec.encoder(code, 1, 1), bits)
            np.testing.assert_array_equal(decode(2.0 * sent - 1, polys), bits)

    def test_the_polynomials_of_the_standards(self):
        # Their impulse responses: 171 and 133 in octal, of which CCSDS inverts the second.
        first, second = np.array([1, 1, 1, 1, 0, 0, 1]), np.array([1, 0, 1, 1, 0, 1, 1])
        bits = self.rng.integers(2, size=999)
        sent = np.stack([np.convolve(bits, taps)[:999] % 2 for taps in (first, second)], 1)
        np.testing.assert_array_equal(decode(2.0 * sent.ravel() - 1, [79, 109]), bits)
        np.testing.assert_array_equal(decode(2.0 * (sent ^ [0, 1]).ravel() - 1, [79, -109]),
                                      bits)

    def test_is_as_good_as_the_most_likely_path_at_any_level(self):
        bits, soft = self.received(30011, 1.5)
        best = np.count_nonzero(most_likely_bits(soft, (109, 79)) != bits)
        self.assertGreater(best, 200)
        for level in (1, 1e-20, 3e20):
            self.assertLess(np.count_nonzero(decode(level * soft) != bits), 1.1 * best)

    def test_any_cut_row_or_device_gives_the_same_bits(self):
        soft = np.stack([self.received(7001, 0)[1] for _ in range(3)])
        decoder = cudsp_arrays.viterbi_decoder()
        pieces = [decoder(piece) for piece in np.split(soft[:, :-1], [1, 2, 3001, 9999], 1)]
        decoder.set_flush(True)
        rows = np.concatenate([*pieces, decoder(soft[:, -1:])], 1)
        for row, x, chunk in zip(rows, soft, (None, 97, 1024)):
            np.testing.assert_array_equal(decode(np.append(x, 1), chunk=chunk)[:-200],
                                          row[:-200])
            np.testing.assert_array_equal(decode(x, chunk=chunk), row)

    def test_punctured_bits_nan_and_infinity(self):
        bits, soft = self.received(7 * 1500, 12, [79, 109])
        kept = np.resize([1, 1, 0, 1, 0, 1, 0, 1, 1, 0, 0, 1, 1, 0], len(soft))  # rate 7/8
        soft[::1001] *= np.inf
        for nothing in (0, np.nan):
            heard = decode(np.where(kept, soft, nothing), [79, 109])
            np.testing.assert_array_equal(heard[50:-50], bits[50:-50])
        self.assertFalse(decode(np.zeros(5000)).any())

    def test_error_rate(self):
        bits, soft = self.received(20 * 1024, 4)
        wrong = (soft > 0) != encode(bits, (109, 79))
        turned = (1j * soft.view(np.complex64)).view(np.float32)
        for x, rate, within in [(soft, wrong[-32768:].mean(), 3e-4), (turned, 0.14, 0.02),
                                (0 * soft, 0.5, 0)]:
            block = cudsp.viterbi_decoder_fb()
            qa.run_block(block, x, np.uint8)
            self.assertAlmostEqual(block.error_rate(), rate, delta=within)

    def test_tags_go_to_their_bits(self):
        places = [0, 1, 2, 3001, 9999]
        sink, = qa.run_ports(cudsp.viterbi_decoder_fb(), [self.received(5000, 9)[1]], np.uint8,
                             {0: list(map(qa.make_tag, places))}, 301)
        self.assertEqual(sink.tags(), [(place // 2, "mark", place) for place in places])

    def test_refusals(self):
        self.assert_refuses("length of polys is 3", cudsp.viterbi_decoder_fb, [109, 79, 87])
        self.assert_refuses("polys is 171; it must be odd", cudsp.viterbi_decoder_fb,
                            [171, 133])


if __name__ == "__main__":
    qa.main()
