# SPDX-License-Identifier: GPL-3.0-or-later
"""Rows for the twins that are more than a functor. A block may have several."""

from dataclasses import dataclass
from typing import Callable

import numpy as np
from gnuradio import analog, blocks, cudsp, digital, fft, filter

from . import formulas as of
from . import spectral_formulas as spectral
from .filters import upfirdn
from .functor_rows import DTYPES, rounded


@dataclass
class Twin:
    name: str
    stock_module: object
    arguments: tuple
    types: str  # of the inputs and the outputs, such as "f>ff"
    reference: Callable  # of the inputs in float64; a source's gets the samples' numbers
    tolerance: float = 0  # relative, RMS
    stock_tolerance: float = 1e-5
    largest_input: int = 2**16  # of integers
    stock_cuts_tail: bool = False

    def make(self, **more):
        return getattr(cudsp, self.name)(*self.arguments, **more)

    def make_stock(self):
        return getattr(self.stock_module, self.name)(*self.arguments)

    def dtypes(self, side):
        return [DTYPES[letter] for letter in self.types.split(">")[side]]


def plumbing():
    def row(name, arguments, reference, inputs=1, outputs=1):
        return [Twin(name, blocks, (DTYPES[letter]().nbytes, *arguments),
                     f"{letter * inputs}>{letter * outputs}", reference) for letter in "csb"]

    def dealt(ports, size):
        return lambda x: of.groups(x, ports * size).reshape(-1, ports, size).swapaxes(0, 1)

    def joined(size):
        return lambda *x: np.hstack([of.groups(one, size) for one in x])

    return [
        *row("copy", (), lambda *x: x, 2, 2),
        *row("head", (401,), lambda x: x[:401], outputs=1),
        *row("skiphead", (401,), lambda x: x[401:]),
        *row("delay", (37,), lambda *x: [np.r_[np.zeros(37), one] for one in x], 2, 2),
        *row("null_source", (), lambda n: 0 * n, 0),
        *row("selector", (0, 0), lambda x: x),
        *row("repeat", (2,), lambda x: x.repeat(2)),
        *row("repeat", (3,), lambda x: x.repeat(3)),
        *row("repeat", (11,), lambda x: x.repeat(11)),
        *row("keep_one_in_n", (2,), lambda x: x[1::2]),
        *row("keep_one_in_n", (8,), lambda x: x[7::8]),
        *row("keep_m_in_n", (4, 16, 5), lambda x: of.groups(x, 16)[:, 5:9]),
        *row("keep_m_in_n", (5, 7, 4), lambda x: of.groups(x, 7)[:, [0, 1, 4, 5, 6]]),
        *row("interleave", (), joined(1), 2),
        *row("interleave", (), joined(1), 3),
        *row("interleave", (6,), joined(6), 3),
        *row("deinterleave", (), dealt(2, 1), 1, 2),
        *row("deinterleave", (5,), dealt(3, 5), 1, 3),
        *row("stream_to_streams", (3,), dealt(3, 1), 1, 3),
        *row("vector_to_streams", (2,), dealt(2, 1), 1, 2),
        *row("vector_to_streams", (13,), dealt(13, 1), 1, 13),
        *row("streams_to_vector", (3,), joined(1), 3),
        *row("streams_to_vector", (13,), joined(1), 13),
        *row("vector_map", ([2, 2], [[(1, 1), (0, 0), (0, 1)]]),
             lambda a, b: np.c_[b[1::2], of.groups(a, 2)], 2),
        *row("tag_gate", (True,), lambda x: x),
        *row("tag_gate", (), lambda x: x),
        *row("stream_to_vector", (8,), lambda x: of.groups(x, 8)),
        *row("vector_to_stream", (13,), lambda x: x),
        *row("stream_to_tagged_stream", (1, 100, "length"), lambda x: x),
        *(Twin(f"vector_source_{letter}", blocks, (list(range(6, 21)), True, 3),
               f">{letter}", lambda n: 6 + n % 15) for letter in "cfisb")]


def conversions():
    def pairs(scale, order=1):
        return lambda x: of.groups(x, 2)[:, ::order] @ [1, 1j] / scale

    def integers(scale, most):
        return lambda x: rounded(most)(np.c_[x.real, x.imag], scale)

    def symbols(index, letter, width):
        table = np.arange(1.0, 1 + 8 * width) * (1 - 2j if letter == "c" else 1)
        return Twin(f"chunks_to_symbols_{index}{letter}", digital, (table, width),
                    f"{index * 2}>{letter * 2}", largest_input=8,
                    reference=lambda *x: [of.groups(table, width)[one.astype(int)]
                                          for one in x])

    rows = [
        Twin("complex_to_float", blocks, (), "c>f", np.real),
        Twin("complex_to_float", blocks, (13,), "c>ff", lambda x: [x.real, x.imag]),
        Twin("complex_to_magphase", blocks, (13,), "c>ff", lambda x: [abs(x), np.angle(x)],
             2e-7),
        Twin("float_to_complex", blocks, (), "f>c", lambda x: x),
        Twin("float_to_complex", blocks, (13,), "ff>c", lambda i, q: i + 1j * q),
        Twin("interleaved_short_to_complex", blocks, (), "s>c", pairs(1)),
        Twin("interleaved_short_to_complex", blocks, (True, True, 10), "s>c", pairs(10, -1),
             2e-7),
        Twin("interleaved_char_to_complex", blocks, (False, 128), "b>c", pairs(128)),
        Twin("interleaved_char_to_complex", blocks, (True,), "b>c", pairs(1)),
        Twin("complex_to_interleaved_short", blocks, (False, 2e4), "c>s", integers(2e4, 32767)),
        Twin("complex_to_interleaved_char", blocks, (True, 90), "c>b", integers(90, 127)),
        *(symbols(index, letter, width) for index in "bsi" for letter in "cf"
          for width in (1, 3))]
    for letter, k in (("c", np.arange(13) * (1 - 2j)), ("f", np.arange(13.0) - 4)):
        both, types = letter * 2, f"{letter}>{letter}"
        rows += [Twin(f"add_const_v{both}", blocks, (k,), types,
                      lambda x, k=k: of.groups(x, 13) + k, 1e-7),
                 Twin(f"multiply_const_v{both}", blocks, (k,), types,
                      lambda x, k=k: of.groups(x, 13) * k, 1e-7)]
        rows += [Twin(f"integrate_{both}", blocks, (terms, vlen), types, tolerance=3e-7,
                      reference=lambda x, terms=terms, vlen=vlen:
                      of.groups(x, terms * vlen).reshape(-1, terms, vlen).sum(1))
                 for terms, vlen in ((1, 1), (5, 1), (301, 1), (17, 13))]
    return rows


def detection():
    def stacked(x):
        """(item, element and then input)"""
        return np.stack([of.groups(one, 13) for one in x], 2).reshape(-1, 13 * len(x))

    rows = []
    for letter in "fis":
        for name, find in (("max", np.max), ("min", np.min)):
            rows += [Twin(f"{name}_{letter * 2}", blocks, (13,), f"{letter * 2}>{letter}",
                          lambda *x, find=find: find(stacked(x), 1)),
                     Twin(f"{name}_{letter * 2}", blocks, (13, 13), f"{letter * 3}>{letter}",
                          lambda *x, find=find: find(x, 0))]
        rows += [Twin(f"argmax_{letter}s", blocks, (13,), f"{letter * 3}>ss",
                      lambda *x: np.divmod(stacked(x).argmax(1), 3), largest_input=9)]
    for letter, scale in (("f", 1), ("c", 1 - 2j)):
        for outputs, inputs in ((1, 1), (2, 5), (3, 2), (11, 3)):
            a = np.arange(-2.0, outputs * inputs - 2).reshape(outputs, -1) * scale + 1
            rows += [Twin(f"multiply_matrix_{letter * 2}", blocks, (a,),
                          f"{letter * inputs}>{letter * outputs}", lambda *x, a=a: a @ x, 2e-7)]
    return rows


def analogue():
    def source(letter, waveform):
        return Twin(f"sig_source_{letter}", analog, (1e6, waveform, -1234.567, 3, 0.5, 1.0),
                    f">{letter}", tolerance=2e-7, stock_tolerance=1e-3,
                    reference=lambda n: 0.5 + 3 * of.wave(
                        waveform, -1234.567e-6 * n + 0.5 / np.pi, letter == "c"))

    rows = [
        *(source(letter, analog.gr_waveform_t(100 + k)) for letter in "cf" for k in range(6)),
        Twin("rotator_cc", blocks, (-0.7,), "c>c",
             lambda x: x * np.exp(-0.7j * np.arange(len(x))), 2e-7, 2e-4),
        Twin("frequency_modulator_fc", analog, (2.7,), "f>c",
             lambda x: np.exp(2.7j * x.cumsum()), 2e-7, 2e-4),
        Twin("phase_modulator_fc", analog, (9.1,), "f>c", lambda x: np.exp(9.1j * x), 2e-7),
        Twin("threshold_ff", blocks, (-1.5, 2, 0.25), "f>f",
             lambda x: of.threshold(x, -1.5, 2, 0.25)),
        Twin("fm_deemph", analog, (48e3, 50e-6), "f>f",
             lambda x: of.deemphasis(x, 48e3, 50e-6), 1e-7),
        Twin("fm_preemph", analog, (48e3,), "f>f",
             lambda x: of.preemphasis(x, 48e3, 75e-6, 22200), 1e-7),
        Twin("fm_preemph", analog, (48e3, 50e-6, 15e3), "f>f",
             lambda x: of.preemphasis(x, 48e3, 50e-6, 15e3), 1e-7),
        Twin("wfm_rcv", analog, (240e3, 5.0), "c>f", lambda x: of.wide_fm(x, 240e3, 5), 1e-6),
        Twin("nbfm_rx", analog, (8e3, 24e3, 50e-6, 3e3), "c>f",
             lambda x: of.narrow_fm(x, 8e3, 24e3, 50e-6, 3e3), 1e-6)]
    for letter in "cf":
        rows += [Twin(f"agc_{letter * 2}", analog, (0.01, 2, 0.5), f"{letter}>{letter}",
                      lambda x: of.agc(x, 0.01, 2, 0.5), 2e-7),
                 Twin(f"rms_{letter}f", blocks, (0.003,), f"{letter}>f",
                      lambda x: of.single_pole(np.abs(x) ** 2, 0.003) ** 0.5, 1e-7)]
    return rows


def filters():
    taps = {"f": np.hanning(30)[1:], "c": np.hanning(30)[1:] * of.turns(np.arange(29) / 7)}
    hilbert = filter.firdes.hilbert(65, filter.window.WIN_HAMMING, 6.76)

    def xlating(letter, tap):
        arguments = (5, taps[tap], -1.234e6, 2e6)
        return Twin(f"freq_xlating_fir_filter_{letter}c{tap}", filter, arguments, f"{letter}>c",
                    lambda x: of.xlating(x, *arguments), 1e-6, 1e-3)

    def iir(suffix, poles, oldstyle):
        forward = np.array([0.5, -0.25, 0.125]) * (1 + 1j if suffix[2] in "cz" else 1)
        a = np.atleast_1d(np.poly(poles)).astype(np.complex64
                                                 if suffix[2] in "cz" else np.float32)
        return Twin(f"iir_filter_{suffix}", filter, (forward, -a if oldstyle else a, oldstyle),
                    f"{suffix[0]}>{suffix[0]}", lambda x: of.iir(x, forward, -a[1:]), 1e-7,
                    1e-4)

    rows = [
        *(xlating(letter, tap) for letter in "cfs" for tap in "cf"),
        *(iir(suffix, poles, len(poles) % 2 == 1) for suffix in ("ffd", "ccf", "ccd")
          for poles in ([], [0.99], [1], [0.9 + 0.3j, 0.9 - 0.3j], [1j, -1j],
                        [0.8, -0.5, 0.6j, -0.6j, 0.1], np.linspace(-0.7, 0.6, 11),
                        np.linspace(-0.4, 0.3, 17),
                        0.9 * np.exp(2j * np.pi * np.arange(-12, 13) / 25))),
        *(iir(suffix, poles, False) for suffix in ("ccc", "ccz")
          for poles in ([0.9], [0.9j], [0.9j, -0.5, 0.3 + 0.4j])),
        Twin("hilbert_fc", filter, (64,), "f>c",
             lambda x: of.delayed(x, 32) + 1j * of.fir(x, hilbert), 1e-6),
        Twin("fir_filter_fcc", filter, (3, taps["c"]), "f>c",
             lambda x: of.fir(x, taps["c"], 3), 1e-6),
        Twin("interp_fir_filter_fcc", filter, (3, taps["c"]), "f>c",
             lambda x: upfirdn(taps["c"], x, 3), 1e-6),
        Twin("rational_resampler_fcc", filter, (1, 1, taps["c"]), "f>c",
             lambda x: of.fir(x, taps["c"])[28:-1], 1e-6)]
    for letter in "cf":
        both, types = letter * 2, f"{letter}>{letter}"
        rows += [Twin(f"dc_blocker_{both}", filter, form, types,
                      lambda x, form=form: of.dc_blocker(x, *form), 1e-6)
                 for form in ((32, True), (7, False), (101, True), (129, False))]
        rows += [Twin(f"single_pole_iir_filter_{both}", filter, (0.01, vlen), types,
                      lambda x, vlen=vlen: of.single_pole(x, 0.01, vlen), 1e-7)
                 for vlen in (1, 2, 13)]
    return rows


def spectra():
    taps = {"f": np.hanning(302)[1:], "c": np.hanning(302)[1:] * of.turns(np.arange(301) / 7)}
    window, short = np.hamming(13), taps["f"][::7]

    def row(name, arguments, types, reference, stock_tolerance=1e-5):
        return Twin(name, filter, arguments, types, reference, 1e-6, stock_tolerance,
                    stock_cuts_tail=True)

    def channels(hop, *numbers):
        return lambda *x: [spectral.channel(np.ravel(x, "F"), len(x), short, hop, number)
                           for number in numbers]

    moved = (5, taps["c"][::3], -1.234e6, 2e6)
    rows = [
        Twin(f"fft_v{letter}c", fft, arguments, f"{letter}>c",
             lambda x, arguments=arguments: spectral.fft(x, *arguments), 1e-6)
        for letter, arguments in [("c", (13, True, window, True)), ("c", (26, False, [])),
                                  ("c", (13, False, window, True)), ("f", (13, True, window))]]
    for kind in ("fff", "ccf", "ccc"):
        h, types = taps[kind[2]], f"{kind[0]}>{kind[0]}"
        rows += [row(f"fft_filter_{kind}", (down, h), types,
                     lambda x, h=h, down=down: of.fir(x, h, down)) for down in (1, 3)]
        rows += [row(f"pfb_arb_resampler_{kind}", (rate, h, size), types,
                     lambda x, h=h, rate=rate, size=size: spectral.resampled(x, rate, h, size),
                     1e-2)  # stock's step is a float
                 for rate, size in ((0.96, 32), (2.7183, 20), (0.1371, 3))]
    return rows + [
        row("freq_xlating_fft_filter_ccc", moved, "c>c",
            lambda x: of.xlating(x, *moved) * of.turns(-0.617 * 50), 1e-3),
        row("pfb_channelizer_ccf", (3, short, 1), "ccc>ccc", channels(3, 0, 1, 2)),
        row("pfb_channelizer_ccf", (4, short, 4 / 3), "cccc>cccc", channels(3, 0, 1, 2, 3)),
        row("pfb_decimator_ccf", (5, short, 3), "ccccc>c", channels(5, 3)),
        *(row("pfb_synthesizer_ccf", (4, short, twox), "ccc>c",
              lambda *x, twox=twox: spectral.synthesized(x, 4, short, twox))
          for twox in (False, True))]


def bits():
    def row(name, module, arguments, reference):
        return Twin(name, module, arguments, "b>b",
                    lambda x: reference(x.astype(int)).astype(DTYPES["b"]), largest_input=128)

    rows = [Twin("binary_slicer_fb", digital, (), "f>b", lambda x: x >= 0)]
    for k in (1, 3, 8):
        places = np.arange(k)[::-1]
        rows += [row("pack_k_bits_bb", blocks, (k,),
                     lambda x, places=places: of.groups(x & 1, len(places)) @ 2**places),
                 row("unpack_k_bits_bb", blocks, (k,),
                     lambda x, places=places: x[:, None] >> places & 1)]
    for modulus, added in ((2, 0), (2, 1), (8, 0)):
        arguments = (modulus, digital.diff_coding_type(added))
        rows += [row("diff_encoder_bb", digital, arguments,
                     lambda x, m=modulus, added=added: np.cumsum(x + added) % m),
                 row("diff_decoder_bb", digital, arguments,
                     lambda x, m=modulus, added=added: (np.diff(x, prepend=0) + added) % m)]
    return rows


TWINS = plumbing() + conversions() + detection() + analogue() + filters() + spectra() + bits()
