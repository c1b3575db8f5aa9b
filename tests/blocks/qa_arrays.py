# SPDX-License-Identifier: GPL-3.0-or-later
"""cudsp_arrays against the blocks, with each library that this machine has."""

import copy
import operator
import pickle
import subprocess
import sys
from unittest import mock

import cudsp_arrays
import numpy as np
from gnuradio import cudsp

import qa_support as qa
from qa_support import libraries
from qa_support.descriptions import DESCRIPTIONS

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
    ("fading_channel", "", "F", (3,), (LINK, 30.72e6, 0.01, 100.0, 0.01, 5.0, True,
                                       "fc32", "fc32", 1, 1, "nearest", 3)),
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
        # qa_descriptions walks those that have a description.
        walked = {one.array_name for one in DESCRIPTIONS if one.array_name}
        self.assertEqual({one.__name__ for one in cudsp_arrays.Operation.__subclasses__()},
                         {*walked, *(row[0] for row in ROWS)})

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
        options = {"input_type": "sc16", "output_type": "sc16", "seed": 1}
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
        Foreign = libraries.Foreign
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

    def test_a_batch_must_hold_whole_frames(self):
        for library in LIBRARIES:
            for name, *arguments in (("fft", 64, True, []), ("circular_moving_average", 64, 2)):
                operation = getattr(cudsp_arrays, name)(*arguments)
                for length in (32, 300):
                    self.assert_refuses("whole frames of 64", operation,
                                        library.send(np.ones((4, length), "F")))
            x = qa.random_samples(self.rng, (4, 128), "F")
            self.assert_close(library.fetch(cudsp_arrays.fft(64, True, [])(library.send(x))),
                              np.fft.fft(x.reshape(-1, 64)))

    def test_a_column_is_refused_unless_it_is_declared_a_batch(self):
        for operation, vlen in ((cudsp_arrays.fir_filter(1, [1] * 4), 1),
                                (cudsp_arrays.moving_average(4, 1, vlen=3), 3),
                                (cudsp_arrays.single_pole_iir_filter(1, 5), 5)):
            column = np.ones((100, vlen), "f")
            self.assert_refuses("100 streams of one item", operation, column)
            operation(column[..., :0])
            np.testing.assert_array_equal(operation(column), column)

    def test_an_iir_filter_in_scipy_s_form_divides_by_the_first_feedback_tap(self):
        x = qa.random_samples(self.rng, 307, "F")
        for b, a in (([1], [4, -2]), ([1, 2], [-2, 1, -0.4]), ([3j], [2j, 1]), ([1, 1], [8])):
            y = np.zeros(len(x) + len(a), complex)  # whose end stands for the zero past
            for n, driven in enumerate(np.convolve(x, b)[:len(x)]):
                y[n] = (driven - np.dot(a[1:], y[n - np.arange(1, len(a))])) / a[0]
            for library in LIBRARIES:
                made = cudsp_arrays.iir_filter(b, a, oldstyle=False)(library.send(x))
                self.assert_close(library.fetch(made), y[:len(x)])
        self.assert_refuses(r"fbtaps\[0\] is 0", cudsp_arrays.iir_filter, [1], [0, 1], False)
        self.assertEqual(cudsp_arrays.iir_filter([1], [4, 0.5])(np.ones(2)).tolist(), [1, 1.5])

    def test_copies_of_every_operation_give_its_output(self):
        for name, _, letter, leading, arguments in ROWS:
            with self.subTest(name):
                x = qa.random_samples(self.rng, (*leading, 481), letter)
                operation = getattr(cudsp_arrays, name)(*arguments)
                copies = [copy.deepcopy(operation), pickle.loads(pickle.dumps(operation))]
                y = operation(x)
                with self.assertRaisesRegex(TypeError, "middle of a stream.*reset"):
                    pickle.dumps(operation)
                operation.reset()
                for one in (*copies, copy.deepcopy(operation)):
                    np.testing.assert_array_equal(one(x), y)

    def test_a_copy_has_the_arguments_as_they_were_and_the_later_settings(self):
        taps = np.ones(2)
        smooth = cudsp_arrays.fir_filter(1, taps=taps)
        taps[:] = 0
        self.assertEqual(copy.deepcopy(smooth)(np.ones(2)).tolist(), [1, 2])

        channel = cudsp_arrays.fading_channel(iter([LINK]), 1e6)
        x = qa.random_samples(self.rng, (3, 101), "F")
        channel(x)
        channel.set_frequency_offset_hz(123)
        channel.set_noise_power(0.5)
        channel.reset(seed=4)
        channel.reset(start_sample=10**6 + 1001)
        channel.set_frequency_offset_hz(-777)
        np.testing.assert_array_equal(pickle.loads(pickle.dumps(channel))(x), channel(x))

    def test_a_reset_after_new_taps_acts_the_same_before_the_first_call_and_in_a_copy(self):
        x = qa.random_samples(self.rng, 211, "F")
        for at_reset, later in (TAPS[:45], None), (TAPS[:45], TAPS[:9]), (TURNED, TAPS[:9]):
            unused, used = (cudsp_arrays.rational_resampler(3, 2, TURNED[:5]) for _ in "ab")
            real = cudsp_arrays.rational_resampler(3, 2, TAPS[:5])
            used(x)
            for one in unused, used, real:
                one.set_taps(at_reset)
                one.reset()
                if later is not None:
                    one.set_taps(later)
            others = [unused, real, pickle.loads(pickle.dumps(used))]
            expected = used(x)
            if later is None:
                self.assert_close(expected, cudsp_arrays.rational_resampler(3, 2, at_reset)(x))
            for one in others:
                self.assert_close(one(x), expected)

    def test_a_reset_fft_filter_repeats_a_short_call_to_the_bit(self):
        for dtype in "fF":
            x = qa.random_samples(self.rng, 35, dtype)
            operation = cudsp_arrays.fft_filter(1, self.rng.standard_normal(1023))
            first = operation(x)
            operation(x)
            operation.reset()
            np.testing.assert_array_equal(operation(x), first)

    def test_an_old_cupy_is_named(self):
        self.assertRaisesRegex(RuntimeError, "CuPy is version 12.3.0.*13",
                               cudsp_arrays.libraries.CuPy, mock.Mock(__version__="12.3.0"))

    def test_links_are_the_blocks_and_pickle_into_a_process_without_gnu_radio(self):
        self.assertIs(cudsp.tdl_link, cudsp_arrays.tdl_link)
        links = [LINK, cudsp.fixed_link([[[1, 2j]] * 2], 4, -3),
                 cudsp.train_link(9, 2, 99, 50, 2),
                 cudsp.custom_link([0, 1e-6], [0, -3], 6, num_rx=2, correlation=np.eye(2))]
        code = """if True:
            import pickle, sys, numpy, cudsp_arrays
            links = pickle.load(sys.stdin.buffer)
            y = cudsp_arrays.fading_channel(links, 1e6, seed=1)(numpy.ones((6, 99)))
            assert "gnuradio-runtime" not in open("/proc/self/maps").read()
            pickle.dump(y, sys.stdout.buffer)"""
        there = subprocess.run([sys.executable, "-c", code], input=pickle.dumps(links),
                               check=True,
                               stdout=subprocess.PIPE).stdout
        here = cudsp_arrays.fading_channel(links, 1e6, seed=1)(np.ones((6, 99)))
        np.testing.assert_array_equal(pickle.loads(there), here)


if __name__ == "__main__":
    qa.main()
