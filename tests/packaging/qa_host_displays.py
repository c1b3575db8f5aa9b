# SPDX-License-Identifier: GPL-3.0-or-later
"""What the spectrum and waterfall sinks draw, read from the pixels of real Qt under Xvfb."""

import functools
import gc
import os
import subprocess
import time
from unittest import mock

import numpy as np
from gnuradio import blocks, cudsp, gr, qtgui

import qa_support as qa
from qa_support import grc
from qa_support.formulas import turns

RED, BLUE = (255, 0, 0), (0, 0, 255)


def trace_level(pixels, colour, frequency):
    """The highest point of the traces of that colour near a frequency, from -110 to -10 dB."""
    middle = round((frequency + 0.5) * pixels.shape[1])
    near = np.abs(pixels[:, middle - 6:middle + 7] - colour).sum(2) < 150
    return -10 - 100 * np.argmax(np.r_[near.any(1), True]) / len(pixels)


def lit_rows(pixels, frequency):
    """Of a waterfall of 20 rows and 64 bins, from the top."""
    rows = pixels[((np.arange(20) + 0.5) / 20 * len(pixels)).astype(int)]
    column, quiet = (rows[:, int((one + 0.5 + 1 / 128) * pixels.shape[1])]
                     for one in (frequency, 3 / 8))
    return np.flatnonzero(np.abs(column - quiet).sum(1) > 100).tolist()


class Displays(qa.TestCase):
    @classmethod
    def setUpClass(cls):
        # It ends when its last client has.
        server = subprocess.Popen(["Xvfb", "-displayfd", "1", "-screen", "0", "1000x700x24",
                                   "-terminate"], stdout=subprocess.PIPE, text=True)
        os.environ.update(DISPLAY=f":{server.stdout.readline().strip()}", QT_QPA_PLATFORM="xcb")
        cls.server, cls.application = server, grc.application()

    def tearDown(self):
        # A mock keeps its Qt sink in a cycle, and GNU Radio's crash if they outlive Qt.
        gc.collect()
        super().tearDown()

    def test_a_tap_passes_all_once_a_menu_asks_for_more_than_its_frames(self):
        for change in (lambda sink: sink.set_nsamps(4096), lambda sink: sink.set_trigger_mode(
                qtgui.TRIG_MODE_NORM, qtgui.TRIG_SLOPE_POS, 0, 0, 0, "")):
            tap, sink = cudsp.display_tap(8, 1024, 1e6), qtgui.time_sink_c(1024, 1e6, "", 1)
            find_display = mock.Mock(return_value=sink)
            cudsp.follow_menus(tap, find_display)
            for looks, update_time in ((2, 0.1), (3, 0)):
                qa.wait_until(lambda: self.application.processEvents()
                              or find_display.call_count >= looks)
                self.assertEqual(tap.update_time(), update_time)
                change(sink)

    def drawn(self, sink, *sources):
        """The canvas as RGB, once the stream has ended."""
        from PyQt5 import Qt, sip
        window = sip.wrapinstance(sink.qwidget(), Qt.QWidget)
        window.resize(900, 500)
        window.show()
        top = gr.top_block()
        top.connect(*sources, sink)
        top.run()
        self.assertEqual(sink.error(), "")
        for _ in range(20):
            time.sleep(0.01)
            self.application.processEvents()
        canvas, = (one for one in window.findChildren(Qt.QFrame)
                   if one.metaObject().className() == "QwtPlotCanvas")
        image = canvas.grab(canvas.contentsRect()).toImage().convertToFormat(
            Qt.QImage.Format_RGBA8888)
        pixels = np.frombuffer(image.bits().asstring(image.byteCount()), np.uint8)
        return pixels.reshape(image.height(), image.width(), 4)[:, :, :3].astype(int)

    def air(self, count):
        """A steady tone of -40 dB at -1/4, and a burst of -20 dB at 1/8, in 2000 samples."""
        x = 0.01 * turns(-np.arange(count) / 4)
        x[count // 4:][:2000] += 0.1 * turns(np.arange(2000) / 8)
        x += qa.random_samples(self.rng, count, "F") * 1e-4
        return qa.source(np.rint(32767 * x.view(float)).astype("h").reshape(-1, 2))

    def test_the_peak_holds_a_burst_that_is_gone_from_the_mean(self):
        sink = cudsp.spectrum_sink(1e6, 256, 2.4e9, input_type="sc16")
        sink.set_level_range(-110, -10)
        pixels = self.drawn(sink, self.air(1_000_000), blocks.throttle(4, 1e6))
        level = functools.partial(trace_level, pixels)
        self.assertAlmostEqual(level(RED, 1 / 8), -20, delta=2)
        self.assertAlmostEqual(max(level(RED, -1 / 4), level(BLUE, -1 / 4)), -40, delta=2)
        self.assertLess(level(BLUE, 1 / 8), -60)
        self.assertLess(level(RED, 3 / 8), -60)

    def test_the_waterfall_has_the_tone_in_every_row_and_the_burst_in_one(self):
        sink = cudsp.waterfall_sink(1e6, 64, input_type="sc16", input_scale=1 / 32767, rows=20,
                                    mode="max")
        sink.set_level_range(-60, -20)
        pixels = self.drawn(sink, self.air(1_000_000), blocks.throttle(4, 5e5))
        tone, burst = lit_rows(pixels, -1 / 4), lit_rows(pixels, 1 / 8)
        self.assertEqual(tone, list(range(tone[0], 20)))
        self.assertEqual(len(burst), 1)
        self.assertLess(burst[0], 19)

    def test_the_end_of_a_short_file_is_drawn(self):
        for count in (256, 100003, 2**20):
            for input_type, full_scale, letter in (("sc16", 32768, "h"), ("sc8", 128, "b")):
                with self.subTest(count=count, input_type=input_type):
                    x = np.zeros(count, complex)
                    x[-256:] = 0.1 * turns(np.arange(256) / 8)
                    pairs = np.rint(full_scale * x.view(float)).astype(letter).reshape(-1, 2)
                    sink = cudsp.spectrum_sink(30.72e6, 256, input_type=input_type)
                    sink.set_level_range(-110, -10)
                    pixels = self.drawn(sink, qa.source(pairs))
                    self.assertAlmostEqual(max(trace_level(pixels, colour, 1 / 8)
                                               for colour in (RED, BLUE)), -20, delta=2)

    def test_a_short_file_is_the_waterfall_s_newest_row_and_the_others_are_empty(self):
        sink = cudsp.waterfall_sink(1e6, 64, rows=20)
        sink.set_level_range(-60, -20)
        pixels = self.drawn(sink, qa.source((0.1 * turns(np.arange(1009) / 8)).astype("F")))
        self.assertEqual(lit_rows(pixels, 1 / 8), [19])
        quiet = pixels[5:-5, pixels.shape[1] // 4]
        self.assertEqual(len(np.unique(quiet, axis=0)), 1)

    def test_an_axis_counts_from_the_centre_where_its_ticks_would_all_read_the_same(self):
        for kind, samp_rate, center_freq, name, first in [
                (cudsp.waterfall_sink, 2e6, 1420.4e6, "Offset from 1420.4 MHz (Hz)", None),
                (cudsp.waterfall_sink, 2e6, 437e6, "Frequency (Hz)", None),
                (cudsp.waterfall_sink, 8e3, 145.825e6, "Offset from 145.825 MHz (Hz)", None),
                (cudsp.spectrum_sink, 2e6, 1420.4e6, "Frequency (MHz)", 1419.4),
                (cudsp.spectrum_sink, 48e3, 10489.5e6, "Offset from 10489.5 MHz (kHz)", -24)]:
            sink = kind(samp_rate, 1024, center_freq)
            sink.plot = plot = mock.Mock(wraps=sink.plot, shown=sink.plot)
            sink.set_frequency_range(center_freq, samp_rate)
            if first is None:
                plot.set_x_label.assert_called_with(name)
                left, right = plot.set_x_range.call_args[0]
                self.assertAlmostEqual((left + right) / 2, center_freq * ("Offset" not in name),
                                       delta=samp_rate / 1024)
            else:
                plot.set_x_axis_label.assert_called_with(name)
                self.assertAlmostEqual(plot.set_x_axis.call_args[0][0], first)


if __name__ == "__main__":
    qa.main()
