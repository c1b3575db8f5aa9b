# SPDX-License-Identifier: GPL-3.0-or-later
import numpy as np
from gnuradio import analog, blocks, cudsp, gr

import qa_support as qa


def draw(source, count=400003, chunk=65536):
    item_bytes = source.output_signature().sizeof_stream_item(0)
    sink = qa.Sink(np.float32 if item_bytes == 4 else np.complex64)
    source.set_max_noutput_items(chunk)
    top = gr.top_block()
    top.connect(source, blocks.head(item_bytes, count), sink)
    top.run()
    return sink.data()


class NoiseSource(qa.TestCase):
    def test_distributions_equal_stocks(self):
        levels = np.linspace(0.01, 0.99, 50)
        for suffix, kind in [("f", analog.GR_UNIFORM), ("f", analog.GR_GAUSSIAN),
                             ("f", analog.GR_LAPLACIAN), ("c", analog.GR_UNIFORM),
                             ("c", analog.GR_GAUSSIAN)]:
            with self.subTest(suffix=suffix, kind=kind):
                ours, stock = (draw(getattr(module, "noise_source_" + suffix)(kind, 2.0, -5))
                               .view(np.float32) for module in (cudsp, analog))
                self.assertAlmostEqual(ours.var() / stock.var(), 1, delta=0.02)
                self.assert_close(np.quantile(ours, levels), np.quantile(stock, levels), 0.01)
                self.assertLess(abs(np.corrcoef(ours[1:], ours[:-1])[0, 1]), 0.006)

    def test_impulses_are_rare_and_positive(self):
        x = draw(cudsp.noise_source_f(203, 1.0, seed=0))
        self.assertAlmostEqual(np.mean(x != 0) / np.exp(-9 / np.sqrt(2)), 1, delta=0.12)
        self.assertGreater(x[x != 0].min(), 9)

    def test_the_seed_alone_decides(self):
        def noise(seed, device, chunk):
            return draw(cudsp.noise_source_c(analog.GR_GAUSSIAN, 1, seed, device), 5003, chunk)

        self.assert_close(noise(0, "auto", 37), noise(0, "cpu", 4096), 1e-6)
        self.assertLess(abs(np.vdot(noise(0, "auto", 999), noise(1, "auto", 999))) / 5003, 0.05)

    def test_setters_and_getters(self):
        source = cudsp.noise_source_c(type=analog.GR_GAUSSIAN, ampl=0.3, seed=0)
        self.assertEqual((source.type(), source.amplitude()), (analog.GR_GAUSSIAN, 0.3))
        source.set_type(analog.GR_UNIFORM)
        source.set_amplitude(np.sqrt(2))
        self.assertAlmostEqual(np.abs(draw(source, 10007).real).max(), 1, delta=0.002)

    def test_bad_arguments(self):
        self.assert_refuses("type is Laplacian", cudsp.noise_source_c, analog.GR_LAPLACIAN, 1)
        self.assert_refuses("type is impulse", cudsp.noise_source_c(201, 1).set_type, 203)
        self.assert_refuses("type is 7", cudsp.noise_source_f, 7, 1)
        self.assert_refuses("ampl is nan", cudsp.noise_source_f, 201, np.nan)


if __name__ == "__main__":
    qa.main()
