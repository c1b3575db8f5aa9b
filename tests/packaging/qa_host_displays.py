# SPDX-License-Identifier: GPL-3.0-or-later
"""What the spectrum and waterfall sinks draw, read from the pixels of real Qt under Xvfb."""

import os
import subprocess
import time

import numpy as np
from gnuradio import blocks, cudsp, gr

import qa_support as qa
from qa_support import grc
from qa_support.formulas import turns


class Displays(qa.TestCase):
    @classmethod
    def setUpClass(cls):
        # It ends when its last client has.
        server = subprocess.Popen(["Xvfb", "-displayfd", "1", "-screen", "0", "1000x700x24",
                                   "-terminate"], stdout=subprocess.PIPE, text=True)
        os.environ.update(DISPLAY=f":{server.stdout.readline().strip()}", QT_QPA_PLATFORM="xcb")
        cls.server, cls.application = server, grc.application()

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
        sink = cudsp.spectrum_sink(1e6, 256, 2.4e9, input_type="sc16", input_scale=1 / 32767)
        sink.set_level_range(-110, -10)
        pixels = self.drawn(sink, self.air(1_000_000), blocks.throttle(4, 1e6))

        def level(colour, frequency):
            """The highest point of the traces of that colour, near a frequency."""
            middle = round((frequency + 0.5) * pixels.shape[1])
            near = np.abs(pixels[:, middle - 6:middle + 7] - colour).sum(2) < 150
            return -10 - 100 * np.argmax(np.r_[near.any(1), True]) / len(pixels)

        red, blue = (255, 0, 0), (0, 0, 255)
        self.assertAlmostEqual(level(red, 1 / 8), -20, delta=2)
        self.assertAlmostEqual(max(level(red, -1 / 4), level(blue, -1 / 4)), -40, delta=2)
        self.assertLess(level(blue, 1 / 8), -60)
        self.assertLess(level(red, 3 / 8), -60)

    def test_the_waterfall_has_the_tone_in_every_row_and_the_burst_in_one(self):
        sink = cudsp.waterfall_sink(1e6, 64, input_type="sc16", input_scale=1 / 32767, rows=20,
                                    mode="max")
        sink.set_level_range(-60, -20)
        pixels = self.drawn(sink, self.air(1_000_000), blocks.throttle(4, 5e5))

        def lit_rows(frequency):
            rows = pixels[((np.arange(20) + 0.5) / 20 * len(pixels)).astype(int)]
            column, quiet = (rows[:, int((one + 0.5 + 1 / 128) * pixels.shape[1])]
                             for one in (frequency, 3 / 8))
            return np.flatnonzero(np.abs(column - quiet).sum(1) > 100).tolist()

        self.assertEqual(len(lit_rows(-1 / 4)), 20)
        self.assertEqual(lit_rows(1 / 8), [5])


if __name__ == "__main__":
    qa.main()
