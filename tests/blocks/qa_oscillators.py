# SPDX-License-Identifier: GPL-3.0-or-later
"""Sources, mixers and modulators: their phase over time, and through changes."""

from fractions import Fraction

import numpy as np
import pmt
from gnuradio import analog, cudsp, gr

import qa_support as qa
from qa_support import formulas as of

TWO_PI = Fraction("6.2831853071795864769252867665590057684")


def command(**entries):
    return pmt.to_pmt(entries)


class Phase(qa.TestCase):
    def test_it_does_not_drift(self):
        spacing = 10**9 + 7 if qa.ON_GPU else 10**7 + 19
        for chain, cycles in (
                ([cudsp.sig_source_c(20e6, analog.GR_COS_WAVE, 7e6, 1)], Fraction(7, 20)),
                ([cudsp.sig_source_c(100e6, analog.GR_COS_WAVE, 0.02, 1)],
                 Fraction(0.02) / 10**8),
                ([cudsp.vector_source_c([1], True), cudsp.rotator_cc(0.7757)],
                 Fraction(0.7757) / TWO_PI)):
            top, sink = gr.top_block(), qa.Sink(np.complex64)
            top.connect(*chain, cudsp.head(8, 10 * spacing), cudsp.keep_one_in_n(8, spacing),
                        sink)
            top.run()
            turns = [float(cycles * (k * spacing - 1) % 1) for k in range(1, 11)]
            self.assert_close(sink.data(), of.turns(np.array(turns)), 2e-7)

    def test_square_waves_have_equal_halves(self):
        for period in (8, 10, 48):
            wave = [getattr(cudsp, f"sig_source_{letter}")(48e3, analog.GR_SQR_WAVE,
                                                           48e3 / period, 1)
                    for letter in "fc"]
            high = np.arange(100003) % period >= period / 2
            np.testing.assert_array_equal(qa.first_outputs(wave[0], 100003, np.float32).data(),
                                          high)
            q = qa.first_outputs(wave[1], 100 * period, np.complex64).data().imag
            self.assertEqual(q.sum(), 50 * period)

    def test_spurs_are_below_those_of_stock(self):
        source = cudsp.sig_source_c(2**16, analog.GR_SIN_WAVE, 12347, 1)
        spectrum = np.sort(np.abs(np.fft.fft(qa.first_outputs(source, 2**16,
                                                              np.complex64).data())))
        self.assertLess(spectrum[-2] / spectrum[-1], 1e-6)

    def test_a_source_obeys_whole_commands_only(self):
        source = cudsp.sig_source_c(8, analog.GR_COS_WAVE, 1, 1)
        top = gr.top_block()
        top.connect(source, cudsp.null_sink(8))
        with qa.running(top):
            for message in (command(freq=2, offset=1j, colour=1), pmt.intern("x"),
                            pmt.make_dict(),
                            command(freq=3, ampl="loud"), command(colour=1),
                            pmt.cons(pmt.intern("ampl"), pmt.from_double(5))):
                qa.post(source, "cmd", message)
            qa.wait_until(lambda: source.amplitude() == 5)
        self.assertEqual((source.frequency(), source.offset(), source.error()), (2, 1j, ""))
        source.set_phase(4)
        self.assertAlmostEqual(source.phase(), 4 - 2 * np.pi)
        self.assert_close(qa.first_outputs(source, 9, np.complex64).data(),
                          5 * np.exp(4j) * of.turns(np.arange(9) / 4) + 1j)
        self.assertEqual(source.waveform(), analog.GR_COS_WAVE)
        self.assert_refuses("sampling_freq is 0", source.set_sampling_freq, 0)

    def test_a_rotator_changes_its_step_at_a_commands_offset(self):
        block, x = cudsp.rotator_cc(0.1, True), np.ones(3001, np.complex64)

        def send():
            for message in (command(inc=0.5, offset=2000), command(inc=9, offset=5), command(),
                            command(inc=0.25), pmt.PMT_T, command(inc=-1, offset=2001)):
                qa.post(block, "cmd", message)
            qa.wait_until(block.to_basic_block().empty_p)

        feed, sink, top = qa.PausedSource(x), qa.Sink(x.dtype), gr.top_block()
        top.connect(feed, block, sink)
        with qa.running(top):
            feed.release(1009)
            qa.wait_until(lambda: sink.block.nitems_read(0) == 1009)
            send()
            feed.release()
            top.wait()
        steps = np.repeat([0, 0.1, 0.25, 0.5, -1], [1, 1009, 991, 1, 999])
        self.assert_close(sink.data(), np.exp(1j * steps.cumsum()), 2e-7)
        self.assertEqual(sink.tags(), [(offset, "rot_phase_inc", step) for offset, step
                                       in ((1009, 0.25), (2000, 0.5), (2001, -1))])


class Cuts(qa.TestCase):
    """The bits do not depend on how the stream is cut into calls."""

    def assert_same_bits(self, run):
        whole = run(None)
        for chunk in (7, 64, 1021, 4099):
            np.testing.assert_array_equal(run(chunk).view(np.uint32), whole.view(np.uint32))

    def test_sources(self):
        for make, dtype in ((cudsp.sig_source_c, np.complex64),
                            (cudsp.sig_source_f, np.float32)):
            for waveform in (analog.GR_SIN_WAVE, analog.GR_TRI_WAVE):
                self.assert_same_bits(lambda chunk: qa.first_outputs(
                    make(1e6, waveform, 12345.678, 3, 0.1, 1), 20011, dtype, chunk).data())

    def test_mixers(self):
        taps = self.rng.random(101)
        for dtype, make in (
                (np.complex64, lambda: cudsp.rotator_cc(0.7757)),
                (np.complex64, lambda: cudsp.freq_xlating_fir_filter_ccf(1, taps, 123, 1e3)),
                (np.complex64, lambda: cudsp.freq_xlating_fir_filter_ccc(3, taps, 0, 1e3)),
                (np.float32, lambda: cudsp.freq_xlating_fir_filter_fcf(10, taps, -77, 1e3))):
            x = qa.random_samples(self.rng, 100003, dtype)
            self.assert_same_bits(lambda chunk: qa.run_block(make(), x, np.complex64, chunk))


class Modulators(qa.TestCase):
    def test_tiny_steps_add_up(self):
        top, sink = gr.top_block(), qa.Sink(np.complex64)
        top.connect(cudsp.vector_source_f([1], True), cudsp.frequency_modulator_fc(1e-7),
                    cudsp.head(8, 10**7), cudsp.keep_one_in_n(8, 10**6), sink)
        top.run()
        self.assert_close(sink.data(), np.exp(0.1j * np.arange(1, 11)), 2e-7)

    def test_the_phase_goes_on_through_a_nan_and_a_setter(self):
        x = qa.random_samples(self.rng, 3001, np.float32)
        x[[500, 2000]] = np.nan, np.inf
        block = cudsp.frequency_modulator_fc(0.5)
        y = qa.run_with_change(block, x, 1009, 1009, lambda: block.set_sensitivity(-3),
                               np.complex64)
        good = np.isfinite(x)
        steps = np.where(good, x, 0) * np.where(np.arange(3001) < 1009, 0.5, -3)
        np.testing.assert_array_equal(np.isnan(y), ~good)
        self.assert_close(y[good], np.exp(1j * steps.cumsum())[good], 2e-7)

    def test_a_phase_modulator_tells_its_last_phase(self):
        block = cudsp.phase_modulator_fc(3)
        block.set_phase(1)
        self.assertEqual(block.phase(), 1)
        self.assert_close(qa.run_block(block, np.float32([0, 2]), np.complex64),
                          np.exp([0, 6j]))
        self.assertEqual(block.phase(), 6)


class Translation(qa.TestCase):
    def test_a_retune_keeps_the_mixers_phase_and_the_input(self):
        x, taps = qa.random_samples(self.rng, 3000, np.complex64), self.rng.random(38)
        block = cudsp.freq_xlating_fir_filter_ccf(5, taps, 100, 1000)

        def retune():
            for message in (pmt.intern("x"), command(gain=1), command(freq=-333)):
                qa.post(block, "freq", message)
            qa.wait_until(lambda: block.center_freq() == -333)

        y = qa.run_with_change(block, x, 1005, 201, retune)
        after = of.xlating(x, 5, taps, -333, 1000) * of.turns((-0.333 - 0.1) * 1005)
        self.assert_close(y, np.r_[of.xlating(x, 5, taps, 100, 1000)[:201], after[201:]], 1e-6)

    def test_new_taps_lose_no_item_and_leave_a_tag(self):
        x, taps = qa.random_samples(self.rng, 3000, np.float32), self.rng.random(38)
        block = cudsp.freq_xlating_fir_filter_fcf(5, taps, 123, 1000)
        y = qa.run_with_change(block, x, 1005, 201, lambda: block.set_taps(taps[:9]),
                               np.complex64)
        self.assert_close(y[201:], of.xlating(x, 5, taps[:9], 123, 1000)[201:], 1e-6)
        block.set_center_freq(7)
        self.assertEqual(qa.run_ports(block, [x], np.complex64)[0].tags(), [(0, "freq", 7)])


class Receivers(qa.TestCase):
    def test_their_parts_can_be_reached(self):
        wide, narrow = cudsp.wfm_rcv(240e3, 5), cudsp.nbfm_rx(8000, 32000)
        narrow.set_max_deviation(2500)
        self.assert_close([wide.fm_demod.gain(), narrow.quad_demod.gain()],
                          np.array([240e3 / 75e3, 32000 / 2500]) / (2 * np.pi))
        self.assertEqual(wide.audio_filter.taps(), analog.wfm_rcv(240e3, 5).audio_filter.taps())
        self.assertIsInstance(narrow.deemph, cudsp.fm_deemph)
        self.assert_refuses("multiple of audio_rate", cudsp.nbfm_rx, 8000, 30000)
        self.assert_refuses("audio_decimation is 2.5", cudsp.wfm_rcv, 240e3, 2.5)

    def test_only_the_input_and_the_audio_cross_the_bus(self):
        x, receiver = qa.random_samples(self.rng, 50000, np.complex64), cudsp.wfm_rcv(240e3, 5)
        audio, stats = qa.run_block(receiver, x, np.float32), receiver.stats()
        self.assertEqual([stats["uploaded_bytes"], stats["downloaded_bytes"]],
                         [x.nbytes * qa.ON_CARD, audio.nbytes * qa.ON_CARD])


if __name__ == "__main__":
    qa.main()
