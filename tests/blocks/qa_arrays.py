# SPDX-License-Identifier: GPL-3.0-or-later
"""cudsp_arrays against the blocks, with each library that this machine has."""

import operator
import pickle
import subprocess
import sys

import cudsp_arrays
import numpy as np
from gnuradio import cudsp

import qa_support as qa
from qa_support import libraries

LIBRARIES = libraries.available()
TAPS = np.hanning(302)[1:]
TURNED = TAPS[::7] * np.exp(1j * np.arange(43))
LINK = cudsp_arrays.tdl_link("TDLC300-100", 3, 2, correlation="high")

# The operation, its block's suffix, the input's type and leading shape, and the arguments.
ROWS = [
    ("interp_fir_filter", "fff", "f", (), (3, TAPS)),
    ("interp_fir_filter", "fcc", "f", (), (2, TURNED)),
    ("fir_filter", "ccf", "F", (), (7, TAPS)),
    ("fft_filter", "ccc", "F", (), (2, TURNED)),
    ("fft_filter", "fff", "f", (), (1, TAPS)),
    ("rational_resampler", "ccf", "F", (), (4, 6)),
    ("rational_resampler", "fff", "f", (), (7, 5, TAPS)),
    ("halfband_decimator", "cc", "F", (), (6, 3)),
    ("moving_average", "ff", "f", (), (50, 0.02, 4096, 3)),
    ("moving_average", "cc", "F", (), (500, 1j)),
    ("freq_xlating_fir_filter", "fcf", "f", (), (5, TAPS, 0.2, 1)),
    ("freq_xlating_fft_filter", "ccc", "F", (), (5, TURNED, -0.2, 1)),
    ("iir_filter", "ffd", "f", (), ([1, 2], [1, -0.9, 0.2], False)),
    ("iir_filter", "ccz", "F", (), ([1], [1, 0.5j])),
    ("fm_deemph", "", "f", (), (48e3,)),
    ("fm_preemph", "", "f", (), (48e3,)),
    ("single_pole_iir_filter", "cc", "F", (), (0.01, 3)),
    ("dc_blocker", "cc", "F", (), (200, True)),
    ("dc_blocker", "ff", "f", (), (8, False)),
    *(("hilbert", "fc", "f", (), (64, window)) for window in range(6)),
    ("pfb_arb_resampler", "ccf", "F", (), (0.96, TAPS)),
    ("mmse_resampler", "ff", "f", (), (0.5, 1.7)),
    ("fft", "vcc", "F", (), (60, True, TAPS[:60], True)),
    ("fft", "vfc", "f", (), (64, False, [])),
    ("spectrometer", "", "F", (), (64, 5, None, 17)),
    ("pfb_synthesizer", "ccf", "F", (3,), (4, TAPS)),
    ("pfb_channelizer", "pfb.channelizer_ccf", "F", (), (6, TAPS, 2)),
    ("pfb_decimator", "pfb.decimator_ccf", "F", (), (6, TAPS, 2)),
    ("circular_moving_average", "vcc", "F", (), (30, 2)),
    ("box_filter_2d", "vff", "f", (), (10, 6, 1)),
    ("convolve_2d", "vff", "f", (), (10, 6, np.eye(3), "wrap")),
    ("resize_2d", "vff", "f", (), (10, 6, 7, 9)),
    ("transpose", "vzz", "D", (), (10, 6)),
    ("grid_restrict", "vdd", "d", (), ([4, 6, 10], 4, "wrap")),
    ("fading_channel", "", "F", (3,), (LINK, 30.72e6, 0.01, 100.0, 0.01, 5.0)),
    ("channel_model", "", "F", (), (0.1, 0.01, 1.01, TURNED, 5)),
]


def block_output(name, suffix, x, arguments, dtype):
    path = suffix if "." in suffix else f"{name}_{suffix}".rstrip("_")
    block = operator.attrgetter(path)(cudsp)(*arguments)
    outputs = arguments[0] if name == "pfb_channelizer" else None
    return np.ravel([sink.data() for sink in qa.run_ports(block, np.atleast_2d(x), dtype,
                                                          outputs=outputs)])


class Arrays(qa.TestCase):
    def test_every_operation_has_a_row(self):
        self.assertEqual({name for name, one in vars(cudsp_arrays).items()
                          if hasattr(one, "_make_recipe")},
                         {"noise_source", *(row[0] for row in ROWS)})

    def test_any_cut_gives_the_block_s_output_and_reset_starts_afresh(self):
        for name, suffix, letter, leading, arguments in ROWS:
            x, expected = qa.random_samples(self.rng, (*leading, 7680), letter), None
            cuts = [1, 1, 3, 500, 509, 4001]
            for library in LIBRARIES:
                with self.subTest(name, suffix=suffix, library=library.name):
                    operation = getattr(cudsp_arrays, name)(*arguments)
                    sent = library.send(x)
                    for edges in (cuts, []):
                        pieces = [operation(sent[..., first:end])
                                  for first, end in zip([0, *edges], [*edges, None])]
                        self.assertEqual({type(one) for one in pieces}, {type(sent)})
                        y = np.concatenate(list(map(library.fetch, pieces)),
                                           0 if name == "spectrometer" else -1)
                        if expected is None:
                            expected = block_output(name, suffix, x, arguments, y.dtype)
                        self.assert_close(y, expected, 3e-6)
                        operation.reset()

    def test_leading_axes_are_independent_streams(self):
        x = qa.random_samples(self.rng, (2, 3, 1009), "F")
        expected = [cudsp_arrays.halfband_decimator()(one) for one in x.reshape(6, -1)]
        for library in LIBRARIES:
            halve = cudsp_arrays.halfband_decimator()
            y = np.concatenate([library.fetch(halve(library.send(part)))
                                for part in np.split(x, [333], -1)], -1)
            self.assertEqual(y.shape, (2, 3, 504))
            self.assert_close(y, np.array(expected))

    def test_frames_keep_their_axes_or_come_by_rows(self):
        x = qa.random_samples(self.rng, (5, 4, 6), "f")
        for library in LIBRARIES:
            turn, sent = cudsp_arrays.transpose(6, 4), library.send(x)
            np.testing.assert_array_equal(library.fetch(turn(sent)), x.swapaxes(1, 2))
            rows = [library.fetch(turn(part)) for part in (sent.reshape(-1, 6)[:7],
                                                           sent.reshape(-1, 6)[7:])]
            np.testing.assert_array_equal(np.vstack(rows), x.swapaxes(1, 2).reshape(-1, 4))
            self.assert_close(library.fetch(cudsp_arrays.fft(6, True, [])(sent)), np.fft.fft(x))

    def test_other_floats_and_strides_are_converted_and_out_is_filled(self):
        x = qa.random_samples(self.rng, 200, "D")
        for library in LIBRARIES:
            out = library.send(np.zeros(100, "F"))
            double = cudsp_arrays.fir_filter(1, [2])
            self.assertIs(double(library.send(x)[::2].conj(), out=out), out)
            self.assert_close(library.fetch(out), 2 * x[::2].conj())

    def test_integers_and_noise_equal_the_blocks(self):
        pairs = self.rng.integers(-999, 999, (3, 500, 2)).astype("h")
        options = {"input_type": "sc16", "output_type": "sc16"}
        expected = [sink.data() for sink in qa.run_ports(
            cudsp.fading_channel(LINK, 1e7, **options), pairs, "h")]
        noise = qa.first_outputs(cudsp.noise_source_c(201, 2, 7), 600, "F").data()
        for library in LIBRARIES:
            y = cudsp_arrays.fading_channel(LINK, 1e7, **options)(library.send(pairs))
            np.testing.assert_allclose(library.fetch(y), np.reshape(expected, (2, -1, 2)),
                                       atol=1)
            like = library.send(np.zeros((2, 300), "F"))
            self.assert_close(library.fetch(cudsp_arrays.noise_source(201, 2, 7)(like)), noise)

    def test_a_reset_channel_is_a_new_one_with_the_present_settings(self):
        links = [cudsp_arrays.tdl_link("TDL-D", delay_spread=1e-7),
                 cudsp_arrays.train_link(300, 2, 300, 1000), cudsp_arrays.fixed_link([1, 2], 3)]
        x = qa.random_samples(self.rng, (3, 3001), "F")
        for library in LIBRARIES:
            used, new = (cudsp_arrays.fading_channel(links, 1e6, 0.1, linewidth_hz=9, **more)
                         for more in ({}, {"seed": 5, "start_sample": 10**9,
                                           "frequency_offset_hz": 77}))
            used(library.send(x))
            used.set_frequency_offset_hz(77)
            for channel in (used, new):
                channel.set_gain_db(-3, link=2)
            used.set_doppler_hz(50, link=1)
            used.set_doppler_hz(1000, link=1)
            used.reset(seed=5, start_sample=10**9)
            np.testing.assert_array_equal(*(library.fetch(one(library.send(x)))
                                            for one in (used, new)))
            np.testing.assert_array_equal(*(one.impulse_response([10**9])
                                            for one in (used, new)))

    def test_another_library_s_array_comes_back_as_its_own(self):
        if not hasattr(np, "from_dlpack"):
            self.skipTest("needs NumPy 1.23")

        class Foreign:
            def __init__(self, array):
                self.array = array

            def __dlpack__(self, **options):
                return self.array.__dlpack__(**options)

            def __dlpack_device__(self):
                return self.array.__dlpack_device__()

            def __array_namespace__(self):
                return type("namespace", (), {"from_dlpack": Foreign})

        y = cudsp_arrays.fir_filter(1, [3])(Foreign(np.ones(4, "f")))
        self.assertEqual((type(y), np.from_dlpack(y).tolist()), (Foreign, [3] * 4))

    def test_a_wrong_type_shape_or_device_is_named_and_loses_nothing(self):
        for library in LIBRARIES:
            def zeros(shape, letter="f"):
                return library.send(np.zeros(shape, letter))

            delay, buffer = cudsp_arrays.fir_filter(1, [0, 1]), zeros((2, 5))
            delay(buffer + 1)
            for pattern, operation, *arguments in [
                    ("type is (torch.)?int32", delay, zeros((2, 5), "i")),
                    ("first call's was real", delay, zeros((2, 5), "F")),
                    (r"leading shape is \(3,\)", delay, zeros((3, 5))),
                    (r"shape of out is \(2, 4\)", delay, buffer, zeros((2, 4))),
                    ("out is a .* of (torch.)?float64", delay, buffer, zeros((2, 5), "d")),
                    ("overlaps", delay, buffer, buffer),
                    ("list is not an array", delay, [1.0]),
                    ("must be real", cudsp_arrays.hilbert(9), zeros(5, "F")),
                    (r"must be \(3, samples\)", cudsp_arrays.fading_channel(LINK, 1e6), buffer),
                    (r"must end in \(4, 6\)", cudsp_arrays.transpose(6, 4), buffer),
                    *[("on the CPU, but", delay, np.zeros((2, 5)))][:library.name in (
                        "cupy", "torch cuda")]]:
                with self.assertRaisesRegex((TypeError, ValueError), pattern):
                    operation(*arguments)
            self.assertEqual(library.fetch(delay(buffer))[:, 0].tolist(), [1, 1])
        self.assert_refuses("decimation is 0", cudsp_arrays.fir_filter, 0, [1])

    def test_links_are_the_blocks_and_pickle_into_a_process_without_gnu_radio(self):
        self.assertIs(cudsp.tdl_link, cudsp_arrays.tdl_link)
        links = [LINK, cudsp.fixed_link([[[1, 2j]] * 2], 4, -3),
                 cudsp.train_link(9, 2, 99, 50, 2),
                 cudsp.custom_link([0, 1e-6], [0, -3], 6, num_rx=2, correlation=np.eye(2))]
        code = """if True:
            import pickle, sys, numpy, cudsp_arrays
            links = pickle.load(sys.stdin.buffer)
            y = cudsp_arrays.fading_channel(links, 1e6)(numpy.ones((6, 99)))
            assert "gnuradio-runtime" not in open("/proc/self/maps").read()
            pickle.dump(y, sys.stdout.buffer)"""
        there = subprocess.run([sys.executable, "-c", code], input=pickle.dumps(links),
                               check=True,
                               stdout=subprocess.PIPE).stdout
        np.testing.assert_array_equal(pickle.loads(there),
                                      cudsp_arrays.fading_channel(links, 1e6)(np.ones((6, 99))))


if __name__ == "__main__":
    qa.main()
