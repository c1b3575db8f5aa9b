# SPDX-License-Identifier: GPL-3.0-or-later
"""The twins' mathematics, in float64."""

import numpy as np
from gnuradio import analog
from gnuradio.filter import firdes

from .filters import upfirdn
from .functor_rows import demodulated


def turns(cycles):
    return np.exp(2j * np.pi * cycles)


def fir(x, taps, decimation=1):
    return upfirdn(taps, x, down=decimation)[:len(x) // decimation]


def delayed(x, count):
    return np.r_[np.zeros(count), x][:len(x)]


def groups(x, size):
    """The whole groups, one a row."""
    return x[:len(x) // size * size].reshape(-1, size)


def iir(x, forward, backward):
    """`backward` is added, and starts at the last output."""
    order = len(backward)
    y = np.r_[np.zeros(order), fir(x, forward)].astype(np.result_type(x, *forward, *backward))
    oldest_first = np.array(backward)[::-1]
    for n in range(len(x)):
        y[n + order] += oldest_first @ y[n:n + order]
    return y[order:]


def single_pole(x, alpha, vlen=1):
    return np.transpose([iir(one, [alpha], [1 - alpha]) for one in groups(x, vlen).T]).ravel()


def emphasis_root(warped):
    return (1 - np.tan(warped)) / (1 + np.tan(warped))


def deemphasis(x, rate, tau=75e-6):
    g = np.tan(1 / (2 * rate * tau))
    return iir(x, [g / (1 + g)] * 2, [emphasis_root(1 / (2 * rate * tau))])


def preemphasis(x, rate, tau, top):
    zero, pole = emphasis_root(1 / (2 * rate * tau)), emphasis_root(np.pi * top / rate)
    return iir(x, np.array([1, -zero]) * (1 - pole) / (1 - zero), [pole])


def agc(x, rate, reference, gain, top=np.inf):
    gains = []
    for size in np.abs(x).tolist():
        gains.append(gain)
        gain = min(max(0, 1 - rate * size) * gain + rate * reference, top)
    return gains * x


def threshold(x, lo, hi, first):
    decided = np.r_[True, (x > hi) | (x < lo)]
    return np.r_[first, x > hi][np.maximum.accumulate(decided * np.arange(len(x) + 1))][1:]


def dc_blocker(x, length, long_form):
    smooth = x
    for _ in range(4 if long_form else 2):
        smooth = fir(smooth, np.ones(length) / length)
    return delayed(x, (length - 1) * (2 if long_form else 1)) - smooth


def xlating(x, decimation, taps, center_freq, rate):
    f = center_freq / rate
    return turns(-f * (len(taps) - 1) / 2) * fir(x * turns(-f * np.arange(len(x))), taps,
                                                 decimation)


def wide_fm(x, rate, decimation):
    audio = rate / decimation
    taps = firdes.low_pass(1, rate, audio * 15 / 32, audio / 32)
    return deemphasis(fir(demodulated(x, rate / (2 * np.pi * 75e3)), taps, decimation), audio)


def narrow_fm(x, audio, rate, tau, deviation):
    return fir(deemphasis(demodulated(x, rate / (2 * np.pi * deviation)), rate, tau),
               firdes.low_pass(1, rate, 2700, 500), int(rate // audio))


def wave(waveform, cycles, is_complex):
    def real(u):
        u = (u + 0.5) % 1 - 0.5
        return {analog.GR_SQR_WAVE: 1.0 * (u < 0), analog.GR_TRI_WAVE: 1 - 2 * np.abs(u),
                analog.GR_SAW_WAVE: u + 0.5, analog.GR_SIN_WAVE: turns(u).imag,
                analog.GR_COS_WAVE: turns(u).real}[waveform]

    if waveform == analog.GR_CONST_WAVE:
        return np.ones(len(cycles))
    if is_complex and waveform in (analog.GR_SIN_WAVE, analog.GR_COS_WAVE):
        return turns(cycles)
    return real(cycles) + 1j * real(cycles - 0.25) if is_complex else real(cycles)
