# SPDX-License-Identifier: GPL-3.0-or-later
"""Timing and carrier recovery, against the symbols that were sent and against theory."""

import math

import cudsp_arrays
import numpy as np
from gnuradio import cudsp, digital
from gnuradio.cudsp.tools.ber import theory
from gnuradio.cudsp.tools.ber.psk_signal import FILTER_DELAY, Waveform, constellation

import qa_support as qa

ONES = np.array([bin(number).count("1") for number in range(8)])


def flushing(operation):
    operation.set_flush(True)
    return operation


def raised_cosine(time, roll_off):
    return np.sinc(time) * np.pi / 4 * (np.sinc(roll_off * time + 0.5)
                                        + np.sinc(roll_off * time - 0.5))


def pulses(symbols, clock, roll_off=0.35):
    """A matched filter's output. `clock` is the number of the symbol at each sample."""
    near = np.round(clock).astype(int)
    return np.complex64(sum(symbols[(near + k) % len(symbols)]
                            * raised_cosine(clock - near - k, roll_off) for k in range(-12,
                                                                                       13)))


def nearest_turn(heard, sent, order):
    """Without the ambiguity that every receiver of PSK has."""
    turn = round(np.angle(np.vdot(sent, heard)) * order / (2 * np.pi))
    return heard * np.exp(-2j * np.pi * turn / order)


class Case(qa.TestCase):
    def symbols(self, count, order=4):
        return constellation(order)[self.rng.integers(order, size=count)]

    def noise(self, count, db):
        return qa.random_samples(self.rng, count, np.complex64) * 10 ** (-db / 20)

    def assert_any_cut_gives_the_same(self, name, arguments, x):
        """On arrays, which are in host memory, and in a block, which may be on a GPU."""
        whole = flushing(getattr(cudsp_arrays, name)(*arguments))(x)
        operation = getattr(cudsp_arrays, name)(*arguments)
        *pieces, last = np.split(x, np.sort(self.rng.integers(len(x) - 1, size=40)))
        cut = np.concatenate([*map(operation, pieces), flushing(operation)(last)])
        self.assert_close(cut, whole)
        self.assert_close(operation(x), whole)  # a new stream
        for chunk in (None, 101):
            block = getattr(cudsp, f"{name}_cc")(*arguments)
            self.assert_close(qa.run_block(block, x, chunk=chunk), whole, 3e-5)


class Timing(Case):
    def test_gives_every_symbol(self):
        for sps, roll_off, ppm in [(2, 0.2, 150), (2, 0.5, -200), (2.01, 0.35, 0),
                                   (3.7, 0.2, -150), (8, 0.5, 150)]:
            with self.subTest(sps=sps, roll_off=roll_off):
                sent = self.symbols(20011)
                clock = np.arange(-0.3, len(sent) - 0.5, (1 + 1e-6 * ppm) / sps)
                block = cudsp.timing_recovery_cc(sps)
                heard = qa.run_block(block, pulses(sent, clock, roll_off))
                self.assertEqual(len(heard), len(sent))
                self.assert_close(heard[3:-3], sent[3:-3], 0.01)
                self.assertAlmostEqual(block.clock_offset_ppm(), ppm, delta=1)
                self.assertTrue(block.locked())

    def test_follows_a_clock_that_drifts(self):
        sent, time = self.symbols(50100), np.arange(100000) / 2
        clock = time - 0.3 + 2e-3 * time * (time / time[-1] - 0.5)
        heard = qa.run_block(cudsp.timing_recovery_cc(2, 512, 4000), pulses(sent, clock))
        self.assert_close(heard[3:50000], sent[3:50000], 0.03)

    def test_any_cut_and_level_give_the_same(self):
        x = pulses(self.symbols(9001), np.arange(0, 30000, 1.001 / 2.3))
        x += self.noise(len(x), 15)
        self.assert_any_cut_gives_the_same("timing_recovery", (2.3, 1000, 2000), x)
        recover = flushing(cudsp_arrays.timing_recovery(2.3, 1000, 2000))
        for level in (1e-12, 1e12):
            self.assert_close(recover(x * np.float32(level)) / level, recover(x))

    def test_tags_go_to_their_symbols(self):
        clock = np.arange(-0.3, 30000, 1.00015 / 4)
        numbers = [0, 1, 2047, 2048, 2049, 17001, 29999]
        tags = [qa.make_tag(np.abs(clock - one).argmin() + step, value=one)
                for one in numbers for step in (1, -1) if one or step > 0]
        for chunk in (None, 333):
            sink, = qa.run_ports(cudsp.timing_recovery_cc(4),
                                 [pulses(self.symbols(999), clock)],
                                 np.complex64, {0: tags}, chunk)
            self.assertEqual([(place, value) for place, _, value in sink.tags()],
                             [(one, one) for one in sorted(2 * numbers)[1:]])

    def test_a_tag_after_the_last_symbol_goes_to_that_symbol(self):
        x = pulses(self.symbols(999), np.arange(-0.3, 998.9, 1 / 8))
        sink, = qa.run_ports(cudsp.timing_recovery_cc(8), [x], np.complex64,
                             {0: [qa.make_tag(len(x) - 1)]})
        self.assertEqual(sink.tags(), [(998, "mark", len(x) - 1)])

    def test_knows_its_error(self):
        sent = self.symbols(2**16)
        x = pulses(sent, np.arange(-0.3, len(sent) - 0.5, 0.5))
        recover = flushing(cudsp_arrays.timing_recovery(2))
        recover(x + self.noise(len(x), 4))
        self.assertTrue(0.002 < recover.timing_error() < 0.02 and recover.locked())
        for nothing in (self.noise(len(x), 0), 0 * x):
            self.assertAlmostEqual(len(recover(nothing)) / len(sent), 1, 2)
            self.assertTrue(recover.timing_error() > 0.04 and not recover.locked())


class Carrier(Case):
    def test_follows_an_offset_and_a_doppler_rate(self):
        time = np.arange(40009)
        for order in (2, 4, 8):
            with self.subTest(order):
                sent = self.symbols(len(time), order)
                phase = 1 + 2 * np.pi * (-0.0099 * time + 1e-7 / order * time**2)
                block = cudsp.carrier_recovery_cc(order)
                heard = qa.run_block(block, np.complex64(sent * np.exp(1j * phase)))
                self.assert_close(nearest_turn(heard, sent, order), sent, 0.01)
                self.assertAlmostEqual(block.frequency(), -0.0099 + 2e-7 / order * time[-1],
                                       delta=1e-4)
                self.assertAlmostEqual(np.exp(1j * block.phase()) * heard[-1],
                                       np.exp(1j * phase[-1]) * sent[-1], 4)

    def test_gives_the_constellation_of_the_costas_loop(self):
        for order in (2, 4, 8):
            x = np.complex64(self.symbols(5000, order) * np.exp(0.2j))
            stock = qa.run_block(digital.costas_loop_cc(0.05, order), x)[2000:]
            ours = qa.run_block(cudsp.carrier_recovery_cc(order), x)[2000:]
            self.assert_close(nearest_turn(ours, stock, order), stock, 1e-4)

    def test_any_window_and_offset(self):
        sent, time = self.symbols(30011), np.arange(30011)
        for window, offset in [(16, 0.1), (17, 0), (100, -0.05), (999, 0.03), (65536, 0.01)]:
            x = np.complex64(sent * np.exp(2j * np.pi * offset * time))
            heard = qa.run_block(cudsp.carrier_recovery_cc(4, window, abs(offset)), x)
            self.assert_close(nearest_turn(heard, sent, 4), sent, 0.01)

    def test_any_cut_and_level_give_the_same_and_tags_stay(self):
        x = np.complex64(self.symbols(30011) * np.exp(0.05j * np.arange(30011)))
        x += self.noise(len(x), 8)
        self.assert_any_cut_gives_the_same("carrier_recovery", (4,), x)
        recover = flushing(cudsp_arrays.carrier_recovery(4))
        for level in (1e-12, 1e12):
            self.assert_close(recover(x * np.float32(level)) / level, recover(x))
        places = [0, 63, 20000, 30010]
        sink, = qa.run_ports(cudsp.carrier_recovery_cc(4), [x], np.complex64,
                             {0: list(map(qa.make_tag, places))}, 777)
        self.assertEqual(sink.tags(), [(place, "mark", place) for place in places])

    def test_a_burst_that_is_shorter_than_the_window(self):
        for count in (70, 130):
            sent = self.symbols((50, count))
            x = sent * np.exp(0.056j * np.arange(count)) + self.noise(sent.shape, 10)
            turns = flushing(cudsp_arrays.carrier_recovery(4))(x) / x
            self.assertLess(np.angle((turns * np.exp(0.056j * np.arange(count))) ** 4).std(),
                            0.25)

    def test_rows_are_streams_of_their_own(self):
        x = np.complex64([self.symbols(9001) * np.exp(1j * step * np.arange(9001))
                          for step in (0.05, -0.01, 0)])
        rows = flushing(cudsp_arrays.carrier_recovery(4))(x)
        for row, alone in zip(rows, x):
            self.assert_close(row, qa.run_block(cudsp.carrier_recovery_cc(4), alone))

    def test_knows_its_error(self):
        sent = self.symbols(2**16)
        recover = cudsp_arrays.carrier_recovery(4)
        x = np.complex64(sent + self.noise(len(sent), 7))
        heard, told = zip(*((recover(piece), recover.phase_error()) for piece in np.split(x,
                                                                                          64)))
        heard = np.concatenate(heard)
        self.assertEqual(len(heard), len(x) - recover.latency())
        errors = np.angle((heard / x[:len(heard)]) ** 4) / 4
        self.assertAlmostEqual(np.median(told) / errors.std(), 1, delta=0.15)
        self.assertTrue(recover.locked())
        for nothing in (self.noise(2**14, 0), 0 * x):
            recover(nothing)
            self.assertFalse(recover.locked())


class Together(Case):
    def receive(self, x, waveform, order):
        x = qa.run_block(cudsp.fir_filter_ccf(1, waveform.matched_filter()), x)
        x = qa.run_block(cudsp.timing_recovery_cc(waveform.sps), x)
        return qa.run_block(cudsp.carrier_recovery_cc(order), x)[FILTER_DELAY:]

    def test_error_rates_are_within_a_fifth_of_a_decibel_of_theory(self):
        for order, db, sps, roll_off in [(2, 4, 2, 0.5), (4, 4, 2, 0.2), (8, 10, 2.6, 0.2)]:
            numbers = self.rng.integers(order, size=2**18)
            points, waveform = constellation(order), Waveform(sps, roll_off, 150, 0.009)
            x = waveform.samples(points[numbers])
            heard = self.receive(x + self.noise(len(x), db), waveform, order)
            numbers, width = numbers[:len(heard)], math.log2(order)
            heard = nearest_turn(heard, points[numbers], order)
            decided = np.abs(heard[:, None] - points).argmin(1)
            self.assertLess(ONES[decided ^ numbers].mean() / width,
                            theory.uncoded(order, 10 ** ((db - 0.2) / 10) / width))

    def test_recovers_after_silence_noise_and_nan(self):
        waveform, sent = Waveform(2, 0.35, 150, 0.009), self.symbols(2**17)
        clean = waveform.samples(sent) + self.noise(1, 60)
        for gap in (np.zeros(70000), self.noise(70000, 0), np.full(70000, np.nan),
                    [np.inf], [1e12]):
            x = clean.copy()
            x[60000:60000 + len(gap)] = gap
            heard = self.receive(x, waveform, 4)
            self.assertLessEqual(np.count_nonzero(~np.isfinite(heard)), len(gap) / 2 + 60)
            self.assert_close(nearest_turn(heard[:25000], sent[:25000], 4), sent[:25000], 0.04)
            # A gap may cost a few symbols, so the rest is counted from the end.
            count = len(sent) - 35000 - len(gap) // 2
            after = heard[-count:]
            expected = sent[:-FILTER_DELAY][-count:]
            self.assert_close(nearest_turn(after, expected, 4), expected, 0.04)

    def test_short_streams(self):
        for count in (0, 1, 7):
            x = np.ones(count, np.complex64)
            self.assertEqual(len(qa.run_block(cudsp.carrier_recovery_cc(2), x)), count)
            self.assertIn(len(qa.run_block(cudsp.timing_recovery_cc(2), x)),
                          (count // 2, (count + 1) // 2))

    def test_refusals(self):
        self.assert_refuses("order is 3; it must be 2, 4 or 8", cudsp.carrier_recovery_cc, 3)
        self.assert_refuses("max_offset is 0.06", cudsp.carrier_recovery_cc, 8, 256, 0.06)
        self.assert_refuses("sps is 1.9", cudsp.timing_recovery_cc, 1.9)
        self.assert_refuses("window times sps", cudsp.timing_recovery_cc, 1000)
        self.assert_refuses("lengths would differ", cudsp_arrays.timing_recovery(2),
                            np.zeros((2, 100), np.complex64))


if __name__ == "__main__":
    qa.main()
