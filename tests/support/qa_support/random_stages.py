# SPDX-License-Identifier: GPL-3.0-or-later
"""The stages that random flowgraphs are made of, each with what it should do to a stream."""

from dataclasses import dataclass
from typing import Callable

import numpy as np
from gnuradio import blocks, cudsp, filter, gr

import qa_support as qa
from qa_support import formulas, spectral_formulas
from qa_support.functor_rows import TWINS


@dataclass
class Stage:
    chains: list  # of blocks, or (block, port); each is fed by the stage's input
    output: object
    reference: Callable  # float64 samples to float64 samples
    move_tag: Callable = int
    rate: float = 1
    window: int = 0  # input items that an output depends on
    poke: Callable = lambda: None  # calls setters in a way that must not change the output
    survives_gaps: bool = True  # after unlock(), it acts as on a new stream
    repeats: bool = True  # a second run gives the same output
    inner: tuple = ()  # chains that the input does not feed


def single(block, reference, **details):
    return Stage([[block]], block, reference, **details)


def convolve(x, taps):
    return np.convolve(x, taps)[:len(x)]


def stuffed(x, factor):
    wide = np.zeros(len(x) * factor, x.dtype)
    wide[::factor] = x
    return wide


def scaled_tags(up, down):
    return lambda offset: (2 * offset * up + down) // (2 * down)


class Stages:
    """Each public method draws one stage for a real or a complex stream."""

    def __init__(self, rng, is_complex):
        self.rng, self.is_complex = rng, is_complex
        self.kind = "cc" if is_complex else "ff"
        self.item_bytes = 8 if is_complex else 4
        self.device = "cpu" if rng.random() < 0.25 else "auto"

    def choices(self):
        either = [self.upsampler, self.decimator, self.resampler, self.halfband, self.average,
                  self.stock_gain, self.stock_filter, self.functor, self.functor, self.plumbing,
                  self.dealt, self.recursion, self.fast_filter, self.any_ratio]
        if self.is_complex:
            return either + [self.fixed_channel, self.two_antennas, self.fading,
                             self.transform, self.one_channel, self.synthesizer]
        return either + [self.to_complex, self.to_complex, self.frames]

    def _draw(self, most):
        return int(self.rng.integers(1, most + 1))

    def _taps(self, most, dtype=np.float32):
        taps = qa.random_samples(self.rng, self._draw(most), dtype)
        return taps / np.linalg.norm(taps)

    def _filter(self, family, *arguments):
        return getattr(cudsp, f"{family}_{self.kind}f")(*arguments, device=self.device)

    @staticmethod
    def _pad_and_restore(block, taps):
        return lambda: (block.set_taps(np.pad(taps, (0, 37))), block.set_taps(taps))

    def upsampler(self):
        up, taps = self._draw(5), self._taps(70)
        block = self._filter("interp_fir_filter", up, taps)
        return single(block, lambda x: convolve(stuffed(x, up), taps),
                      move_tag=scaled_tags(up, 1), rate=up, window=len(taps),
                      poke=self._pad_and_restore(block, taps))

    def decimator(self):
        down, taps = self._draw(5), self._taps(70)
        block = self._filter("fir_filter", down, taps)
        return single(block, lambda x: convolve(x, taps)[::down][:len(x) // down],
                      move_tag=scaled_tags(1, down), rate=1 / down, window=len(taps),
                      poke=self._pad_and_restore(block, taps))

    def resampler(self):
        (up, down), taps = [(3, 2), (2, 3), (4, 5), (1, 2)][self._draw(4) - 1], self._taps(40)
        block, span = self._filter("rational_resampler", up, down, taps), -(-len(taps) // up)

        def reference(x):
            count = -(-(len(x) - max(1, 2 * down // up + span - 1) + 1) * up // down)
            return convolve(stuffed(x, up), taps)[(span - 1) * up::down][:count]

        return single(block, reference, move_tag=scaled_tags(up, down), rate=up / down,
                      poke=lambda: block.set_taps(taps), survives_gaps=False)

    def fast_filter(self):
        down, taps = self._draw(2), self._taps(600)
        block = self._filter("fft_filter", down, taps)
        return single(block, lambda x: convolve(x, taps)[::down][:len(x) // down],
                      move_tag=scaled_tags(1, down), rate=1 / down, window=len(taps),
                      poke=lambda: block.set_taps(taps))

    def any_ratio(self):
        (up, down), taps = [(1, 2), (1, 1), (2, 1)][self._draw(3) - 1], self._taps(40)
        block = self._filter("pfb_arb_resampler", up / down, taps, 2)
        return single(
            block, lambda x: convolve(stuffed(x, 2), taps)[len(taps) // 2 % 2::2 * down // up],
            move_tag=scaled_tags(up, down), rate=up / down, survives_gaps=False,
            poke=lambda: (block.set_taps(taps), block.set_rate(up / down)))

    def transform(self):
        size = (16, 64, 5)[self._draw(3) - 1]
        window = [size ** -0.5] * size
        chain = [cudsp.stream_to_vector(8, size),
                 cudsp.fft_vcc(size, True, window, True, device=self.device),
                 cudsp.vector_to_stream(8, size)]
        return Stage([chain], chain[-1],
                     lambda x: spectral_formulas.fft(x, size, True, window, True).ravel(),
                     lambda offset: size * scaled_tags(1, size)(offset), survives_gaps=False,
                     poke=lambda: chain[1].set_window(window))

    def one_channel(self):
        count, taps = self._draw(4), self._taps(70)
        block = cudsp.pfb.channelizer_ccf(count, taps, device=self.device)
        block.set_channel_map([count - 1])
        return single(block, lambda x: spectral_formulas.channel(x, count, taps, count, -1),
                      move_tag=scaled_tags(1, count), rate=1 / count, survives_gaps=False,
                      poke=lambda: (block.set_taps(taps), block.set_channel_map([count - 1])))

    def synthesizer(self):
        count, taps = self._draw(4), self._taps(70)
        block = cudsp.pfb_synthesizer_ccf(count, taps, device=self.device)
        return single(block, lambda x: convolve(stuffed(x, count), taps),
                      move_tag=scaled_tags(count, 1), rate=count, window=len(taps) + count,
                      poke=self._pad_and_restore(block, taps))

    def halfband(self):
        block = getattr(cudsp, "halfband_decimator_" + self.kind)(4, device=self.device)
        taps = np.array([-1, 0, 9, 16, 9, 0, -1]) / 32
        return single(block, lambda x: convolve(x, taps)[::2][:len(x) // 2],
                      move_tag=scaled_tags(1, 2), rate=0.5, window=7)

    def average(self):
        length = self._draw(300)
        scale = 1 / np.sqrt(length)
        block = getattr(cudsp, "moving_average_" + self.kind)(length, scale, device=self.device)
        return single(block, lambda x: convolve(x, np.full(length, scale)), window=length,
                      poke=lambda: block.set_length_and_scale(length, scale))

    def stock_gain(self):
        return single(getattr(blocks, "multiply_const_" + self.kind)(-0.5), lambda x: -0.5 * x)

    def stock_filter(self):
        taps = self._taps(9)
        return single(getattr(filter, f"fir_filter_{self.kind}f")(1, taps),
                      lambda x: convolve(x, taps), survives_gaps=False)

    def to_complex(self):
        return single(blocks.float_to_complex(), lambda x: x + 0j)

    def functor(self):
        """A functor. Its inputs after the first come through a block of either kind."""
        twin = self.rng.choice([one for one in TWINS if one.is_smooth and one.types[-1] in "cf"
                                and one.types[0] == self.kind[0]])
        block, others = twin.make(device=self.device), len(twin.input_types()) - 1
        chains = [[(block, 0)]]
        for port in range(1, others + 1):
            module = self.rng.choice([blocks, cudsp])
            chains.append([getattr(module, "multiply_const_" + self.kind)(0.25), (block, port)])
            chains[-1][0].set_tag_propagation_policy(gr.TPP_DONT)

        def poke():
            for name, value in twin.settings.items():
                getattr(block, f"set_{name}")(value)

        return Stage(chains, block, lambda x: twin.expected(x, *[x / 4] * others), poke=poke)

    def plumbing(self):
        count = self._draw(4)
        name, arguments, reference, details = [
            ("copy", (), lambda x: x, {}),
            ("selector", (0, 0), lambda x: x, {}),
            ("delay", (99 * count,), lambda x: np.r_[np.zeros(99 * count), x],
             {"move_tag": lambda offset: offset + 99 * count, "survives_gaps": False}),
            ("repeat", (count,), lambda x: x.repeat(count),
             {"move_tag": scaled_tags(count, 1), "rate": count, "survives_gaps": False}),
            ("keep_one_in_n", (count,), lambda x: x[count - 1::count],
             {"move_tag": lambda offset: offset // count, "rate": 1 / count,
              "survives_gaps": False})][self._draw(5) - 1]
        return single(getattr(cudsp, name)(self.item_bytes, *arguments, device=self.device),
                      reference, **details)

    def dealt(self):
        """Split and joined again, with the turns swapped."""
        size = self._draw(7)
        split, join = (kind(self.item_bytes, size, device=self.device)
                       for kind in (cudsp.deinterleave, cudsp.interleave))
        other = cudsp.copy(self.item_bytes)
        other.set_tag_propagation_policy(gr.TPP_DONT)
        return Stage([[split, (join, 1)]], join,
                     lambda x: formulas.groups(x, 2 * size).reshape(-1, 2, size)[:,
                                                                                 ::-1].ravel(),
                     lambda offset: 2 * scaled_tags(1, 2)(offset), survives_gaps=False,
                     inner=[[(split, 1), other, (join, 0)]])

    def recursion(self):
        block = getattr(cudsp, "single_pole_iir_filter_" + self.kind)(0.75, device=self.device)
        return single(block, lambda x: convolve(x, 0.75 * 0.25 ** np.arange(20)), window=20,
                      poke=lambda: block.set_taps(0.75), repeats=False)

    def fixed_channel(self):
        taps, delay = self._taps(40, np.complex64), self._draw(50)
        block = cudsp.fading_channel(cudsp.fixed_link(taps, delay), 1.0, device=self.device)
        return single(block, lambda x: convolve(x, np.pad(taps, (delay, 0))),
                      window=delay + len(taps), move_tag=lambda offset: offset + delay,
                      poke=self._pad_and_restore(block, taps))

    def two_antennas(self):
        """A split that rejoins: one antenna is fed directly, one through a stock block."""
        block = cudsp.fading_channel(cudsp.fixed_link([[[1]], [[1j]]]), 1.0, device=self.device)
        return Stage([[(block, 0)], [blocks.conjugate_cc(), (block, 1)]], block,
                     lambda x: x + 1j * x.conj(), poke=lambda: block.set_gain_db(0))

    def fading(self):
        """The reference is a twin that runs alone on the CPU."""
        def make(device):
            return cudsp.fading_channel(cudsp.tdl_link("EPA", doppler_hz=300), 7.68e6, 0.01,
                                        50.0, 0.01, seed=4, device=device)

        block = make(self.device)
        return single(block, lambda x: qa.run_block(make("cpu"), x.astype(np.complex64)) + 0j,
                      move_tag=lambda offset: offset + block.latency(),
                      survives_gaps=False, repeats=False,
                      poke=lambda: (block.set_doppler_hz(300), block.set_noise_power(0.01)))

    def frames(self):
        width, height = self._draw(37), self._draw(9)
        size = width * height
        chain = [blocks.stream_to_vector(4, width),
                 cudsp.box_filter_2d_vff(width, height, 1, "wrap", device=self.device),
                 cudsp.transpose_vff(width, height, device=self.device),
                 blocks.vector_to_stream(4, height)]

        def reference(x):
            frames = x[:len(x) // size * size].reshape(-1, height, width)
            sums = sum(np.roll(frames, (down, right), (1, 2))
                       for down in (-1, 0, 1) for right in (-1, 0, 1))
            return (sums / 9).transpose(0, 2, 1).ravel()

        def move_tag(offset):
            return scaled_tags(1, width)(offset) // height * size

        return Stage([chain], chain[-1], reference, move_tag, window=2 * size)
