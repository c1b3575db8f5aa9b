# SPDX-License-Identifier: GPL-3.0-or-later
# Written by scripts/describe_blocks.py; do not edit.
# flake8: noqa
"""The operations, as they are called on arrays."""

from typing import Any, Iterable, List, Optional

from .operation import Operation


class channel_model(Operation):
    """The twin of channels.channel_model: resample, filter, rotate, add noise.

    r[n] = x(3 + n epsilon), and y[n] = exp(j 2 pi f n) (h * r)[n] + w[n]. A tag at input i goes
    to output round(i / epsilon).

    noise_voltage: the noise's RMS amplitude, I and Q together; -1e15 to 1e15.
    frequency_offset: f, in cycles a sample.
    epsilon: the ratio of the two sample clocks; 1 / 1024 to 1024.
    taps: h, the multipath.
    noise_seed: the same seed, 0 too, gives the same noise on any device. With none, it shares its
        noise with no other.
    block_tags: drops all tags.
    """

    _variants = [('channel_model', 'f')]
    _seed_place = 4

    def __init__(self, noise_voltage: float = 0.0, frequency_offset: float = 0.0, epsilon: float = 1.0, taps: Iterable[complex] = [1], noise_seed: Optional[float] = None, block_tags: bool = False) -> None:
        super().__init__(noise_voltage, frequency_offset, epsilon, taps, noise_seed, block_tags)

    def noise_voltage(self) -> float:
        """The present noise_voltage."""
        return self._ask("noise_voltage")

    def set_noise_voltage(self, noise_voltage: float) -> None:
        """Changes noise_voltage: the noise's RMS amplitude, I and Q together; -1e15 to 1e15."""
        self._change("set_noise_voltage", noise_voltage)

    def frequency_offset(self) -> float:
        """The present frequency_offset."""
        return self._ask("frequency_offset")

    def set_frequency_offset(self, frequency_offset: float) -> None:
        """Changes frequency_offset: f, in cycles a sample."""
        self._change("set_frequency_offset", frequency_offset)

    def timing_offset(self) -> float:
        """The present timing_offset."""
        return self._ask("timing_offset")

    def set_timing_offset(self, epsilon: float) -> None:
        """Changes epsilon: the ratio of the two sample clocks; 1 / 1024 to 1024."""
        self._change("set_timing_offset", epsilon)

    def taps(self) -> List[complex]:
        """The taps, with zeros at the end up to two."""
        return self._ask("taps")

    def set_taps(self, taps: Iterable[complex]) -> None:
        """None at all mute the signal."""
        self._change("set_taps", taps)

    def blocks_tags(self) -> bool:
        """The argument block_tags."""
        return self._ask("blocks_tags")


class fading_model(Operation):
    """Flat fading with a mean gain of 1, and no delay.

    N: has no effect.
    fDTs: the maximum Doppler over the sample rate, up to 0.1.
    LOS: adds a line of sight to the first path.
    K: its power over that of what fades.
    seed: the same seed gives the same channel; None gives its own.
    """

    _variants = [('fading_model', 'f')]
    _seed_place = 4

    def __init__(self, N: int, fDTs: float = 0.01, LOS: bool = True, K: float = 4, seed: Optional[int] = None) -> None:
        super().__init__(N, fDTs, LOS, K, seed)

    def fDTs(self) -> float:
        """The present fDTs."""
        return self._ask("fDTs")

    def set_fDTs(self, fDTs: float) -> None:
        """Changes fDTs: the maximum Doppler over the sample rate, up to 0.1."""
        self._change("set_fDTs", fDTs)

    def K(self) -> float:
        """The present K."""
        return self._ask("K")

    def set_K(self, K: float) -> None:
        """Changes K: its power over that of what fades."""
        self._change("set_K", K)

    def step(self) -> float:
        return self._ask("step")

    def set_step(self, step: float) -> None:
        """It is kept as stock's is, and has no effect."""
        self._change("set_step", step)


class selective_fading_model(Operation):
    """Paths that fade independently. The signal and its tags come 8 samples late.

    N: has no effect.
    fDTs: the maximum Doppler over the sample rate, up to 0.1.
    LOS: adds a line of sight to the first path.
    K: its power over that of what fades.
    seed: the same seed gives the same channel; None gives its own.
    delays: of the paths, in samples.
    mags: their rms amplitudes.
    ntaps: has no effect.
    """

    _variants = [('selective_fading_model', 'f')]
    _seed_place = 4

    def __init__(self, N: int, fDTs: float, LOS: bool, K: float, seed: Optional[int], delays: Iterable[float], mags: Iterable[float], ntaps: int) -> None:
        super().__init__(N, fDTs, LOS, K, seed, delays, mags, ntaps)

    def fDTs(self) -> float:
        """The present fDTs."""
        return self._ask("fDTs")

    def set_fDTs(self, fDTs: float) -> None:
        """Changes fDTs: the maximum Doppler over the sample rate, up to 0.1."""
        self._change("set_fDTs", fDTs)

    def K(self) -> float:
        """The present K."""
        return self._ask("K")

    def set_K(self, K: float) -> None:
        """Changes K: its power over that of what fades."""
        self._change("set_K", K)

    def step(self) -> float:
        return self._ask("step")

    def set_step(self, step: float) -> None:
        """It is kept as stock's is, and has no effect."""
        self._change("set_step", step)


class noise_source(Operation):
    """White noise, scaled as analog.noise_source's.

    type: analog.GR_UNIFORM or GR_GAUSSIAN; for real noise also GR_LAPLACIAN or GR_IMPULSE.
    ampl: for Gaussian noise the RMS amplitude, I and Q together.
    seed: the same seed, 0 too, gives the same noise on any device. With none, it shares its noise
        with no other.
    """

    _variants = [('noise_source_f', 'f'), ('noise_source_c', 'F')]
    _seed_place = 2

    def __init__(self, type: int, ampl: float, seed: Optional[int] = None) -> None:
        super().__init__(type, ampl, seed)

    def type(self) -> int:
        """The present type."""
        return self._ask("type")

    def set_type(self, type: int) -> None:
        """Changes type: analog.GR_UNIFORM or GR_GAUSSIAN; for real noise also GR_LAPLACIAN or GR_IMPULSE."""
        self._change("set_type", type)

    def amplitude(self) -> float:
        """The present amplitude."""
        return self._ask("amplitude")

    def set_amplitude(self, ampl: float) -> None:
        """Changes ampl: for Gaussian noise the RMS amplitude, I and Q together."""
        self._change("set_amplitude", ampl)


class add(Operation):
    """y = x0 + x1 + ..., for as long as the shortest input lasts.

    vlen: samples in an item.
    """

    _variants = [('add_ff', 'f'), ('add_cc', 'F')]

    def __init__(self, vlen: int = 1) -> None:
        super().__init__(vlen)


class sub(Operation):
    """y = x0 - x1 - ...

    vlen: samples in an item.
    """

    _variants = [('sub_ff', 'f'), ('sub_cc', 'F')]

    def __init__(self, vlen: int = 1) -> None:
        super().__init__(vlen)


class multiply(Operation):
    """y = x0 x1 ...

    vlen: samples in an item.
    """

    _variants = [('multiply_ff', 'f'), ('multiply_cc', 'F')]

    def __init__(self, vlen: int = 1) -> None:
        super().__init__(vlen)


class divide(Operation):
    """y = x0 / x1 / ...

    vlen: samples in an item.
    """

    _variants = [('divide_ff', 'f'), ('divide_cc', 'F')]

    def __init__(self, vlen: int = 1) -> None:
        super().__init__(vlen)


class add_const(Operation):
    """y = x + k

    k: the offset.
    """

    _variants = [('add_const_ff', 'f'), ('add_const_cc', 'F')]

    def __init__(self, k: complex) -> None:
        super().__init__(k)

    def k(self) -> complex:
        """The present k."""
        return self._ask("k")

    def set_k(self, k: complex) -> None:
        """Changes k: the offset."""
        self._change("set_k", k)


class multiply_const(Operation):
    """y = k x

    k: the factor.
    vlen: samples in an item.
    """

    _variants = [('multiply_const_ff', 'f'), ('multiply_const_cc', 'F')]

    def __init__(self, k: complex, vlen: int = 1) -> None:
        super().__init__(k, vlen)

    def k(self) -> complex:
        """The present k."""
        return self._ask("k")

    def set_k(self, k: complex) -> None:
        """Changes k: the factor."""
        self._change("set_k", k)


class conjugate(Operation):
    """y = conj x"""

    _variants = [('conjugate_cc', 'f')]

    def __init__(self) -> None:
        super().__init__()


class multiply_conjugate(Operation):
    """y = x0 conj x1

    vlen: samples in an item.
    """

    _variants = [('multiply_conjugate_cc', 'f')]

    def __init__(self, vlen: int = 1) -> None:
        super().__init__(vlen)


class nlog10(Operation):
    """y = n log10(max(x, 1.18e-38)) + k

    n: the factor.
    vlen: samples in an item.
    k: the offset.
    """

    _variants = [('nlog10_ff', 'f')]

    def __init__(self, n: float = 1.0, vlen: int = 1, k: float = 0.0) -> None:
        super().__init__(n, vlen, k)

    def n(self) -> float:
        """The present n."""
        return self._ask("n")

    def set_n(self, n: float) -> None:
        """Changes n: the factor."""
        self._change("set_n", n)

    def k(self) -> float:
        """The present k."""
        return self._ask("k")

    def set_k(self, k: float) -> None:
        """Changes k: the offset."""
        self._change("set_k", k)


class quadrature_demod(Operation):
    """y[n] = gain arg(x[n] conj x[n - 1]), and y[0] = 0.

    gain: the output for a radian a sample.
    """

    _variants = [('quadrature_demod_cf', 'f')]

    def __init__(self, gain: float) -> None:
        super().__init__(gain)

    def gain(self) -> float:
        """The present gain."""
        return self._ask("gain")

    def set_gain(self, gain: float) -> None:
        """Changes gain: the output for a radian a sample."""
        self._change("set_gain", gain)


class chunks_to_symbols(Operation):
    """y[nD + d] = symbol_table[x[n] D + d], and 0 outside the table.

    The block has any number of ports, and logs the first index that lies outside. A message or a
    tag set_symbol_table that holds a vector swaps its table, the tag exactly at its item.

    symbol_table: D values for each index.
    D: outputs for each input; 1 to 2**16.
    """

    _variants = [('chunks_to_symbols_bf', 'B'), ('chunks_to_symbols_sf', 'h'), ('chunks_to_symbols_if', 'i'), ('chunks_to_symbols_bc', 'B'), ('chunks_to_symbols_sc', 'h'), ('chunks_to_symbols_ic', 'i')]

    def __init__(self, symbol_table: Iterable[complex], D: int = 1) -> None:
        super().__init__(symbol_table, D)

    def symbol_table(self) -> List[complex]:
        """The present symbol_table."""
        return self._ask("symbol_table")

    def set_symbol_table(self, symbol_table: Iterable[complex]) -> None:
        """Changes symbol_table: D values for each index."""
        self._change("set_symbol_table", symbol_table)

    def D(self) -> int:
        """Outputs for each input."""
        return self._ask("D")

    def met_bad_index(self) -> bool:
        """Whether an index has been outside the table, in the work that is done."""
        return self._ask("met_bad_index")


class complex_to_float(Operation):
    """Gives I, and on an optional output Q.

    vlen: samples in an item.
    """

    _variants = [('complex_to_float', 'f')]

    def __init__(self, vlen: int = 1) -> None:
        super().__init__(vlen)


class float_to_complex(Operation):
    """Takes I, and from an optional input Q.

    vlen: samples in an item.
    """

    _variants = [('float_to_complex', 'f')]

    def __init__(self, vlen: int = 1) -> None:
        super().__init__(vlen)


class interleaved_short_to_complex(Operation):
    """y = (I + jQ) / scale_factor, of signed integers.

    vector_input: an item is a pair, not one integer.
    swap: Q comes first.
    scale_factor: the divisor.
    """

    _variants = [('interleaved_short_to_complex', 'f')]

    def __init__(self, vector_input: bool = False, swap: bool = False, scale_factor: float = 1.0) -> None:
        super().__init__(vector_input, swap, scale_factor)

    def set_swap(self, swap: bool) -> None:
        """Changes swap: Q comes first."""
        self._change("set_swap", swap)

    def set_scale_factor(self, new_value: float) -> None:
        """Changes scale_factor: the divisor."""
        self._change("set_scale_factor", new_value)


class interleaved_char_to_complex(Operation):
    """y = (I + jQ) / scale_factor, of signed integers.

    vector_input: an item is a pair, not one integer.
    scale_factor: the divisor.
    """

    _variants = [('interleaved_char_to_complex', 'f')]

    def __init__(self, vector_input: bool = False, scale_factor: float = 1.0) -> None:
        super().__init__(vector_input, scale_factor)

    def set_scale_factor(self, new_value: float) -> None:
        """Changes scale_factor: the divisor."""
        self._change("set_scale_factor", new_value)


class complex_to_interleaved_short(Operation):
    """I and Q times scale_factor, rounded with halves to even, and saturated; 0 for NaN.

    vector: an item is a pair, not one integer.
    scale_factor: the factor.
    """

    _variants = [('complex_to_interleaved_short', 'f')]

    def __init__(self, vector: bool = False, scale_factor: float = 1.0) -> None:
        super().__init__(vector, scale_factor)

    def set_scale_factor(self, new_value: float) -> None:
        """Changes scale_factor: the factor."""
        self._change("set_scale_factor", new_value)


class complex_to_interleaved_char(Operation):
    """I and Q times scale_factor, rounded with halves to even, and saturated; 0 for NaN.

    vector: an item is a pair, not one integer.
    scale_factor: the factor.
    """

    _variants = [('complex_to_interleaved_char', 'f')]

    def __init__(self, vector: bool = False, scale_factor: float = 1.0) -> None:
        super().__init__(vector, scale_factor)

    def set_scale_factor(self, new_value: float) -> None:
        """Changes scale_factor: the factor."""
        self._change("set_scale_factor", new_value)


class complex_to_mag_squared(Operation):
    """y = I^2 + Q^2

    vlen: samples in an item.
    """

    _variants = [('complex_to_mag_squared', 'f')]

    def __init__(self, vlen: int = 1) -> None:
        super().__init__(vlen)


class complex_to_mag(Operation):
    """y = |x|

    vlen: samples in an item.
    """

    _variants = [('complex_to_mag', 'f')]

    def __init__(self, vlen: int = 1) -> None:
        super().__init__(vlen)


class complex_to_arg(Operation):
    """y = arg x, from -pi to pi; 0 for a zero

    vlen: samples in an item.
    """

    _variants = [('complex_to_arg', 'f')]

    def __init__(self, vlen: int = 1) -> None:
        super().__init__(vlen)


class complex_to_real(Operation):
    """y = I

    vlen: samples in an item.
    """

    _variants = [('complex_to_real', 'f')]

    def __init__(self, vlen: int = 1) -> None:
        super().__init__(vlen)


class complex_to_imag(Operation):
    """y = Q

    vlen: samples in an item.
    """

    _variants = [('complex_to_imag', 'f')]

    def __init__(self, vlen: int = 1) -> None:
        super().__init__(vlen)


class float_to_short(Operation):
    """y = scale x, rounded and saturated; 0 for NaN

    vlen: samples in an item.
    scale: the factor.
    """

    _variants = [('float_to_short', 'f')]

    def __init__(self, vlen: int = 1, scale: float = 1.0) -> None:
        super().__init__(vlen, scale)

    def scale(self) -> float:
        """The present scale."""
        return self._ask("scale")

    def set_scale(self, scale: float) -> None:
        """Changes scale: the factor."""
        self._change("set_scale", scale)


class float_to_char(Operation):
    """y = scale x, rounded and saturated; 0 for NaN

    vlen: samples in an item.
    scale: the factor.
    """

    _variants = [('float_to_char', 'f')]

    def __init__(self, vlen: int = 1, scale: float = 1.0) -> None:
        super().__init__(vlen, scale)

    def scale(self) -> float:
        """The present scale."""
        return self._ask("scale")

    def set_scale(self, scale: float) -> None:
        """Changes scale: the factor."""
        self._change("set_scale", scale)


class short_to_float(Operation):
    """y = x / scale

    vlen: samples in an item.
    scale: the divisor.
    """

    _variants = [('short_to_float', 'f')]

    def __init__(self, vlen: int = 1, scale: float = 1.0) -> None:
        super().__init__(vlen, scale)

    def scale(self) -> float:
        """The present scale."""
        return self._ask("scale")

    def set_scale(self, scale: float) -> None:
        """Changes scale: the divisor."""
        self._change("set_scale", scale)


class char_to_float(Operation):
    """y = x / scale, with x signed

    vlen: samples in an item.
    scale: the divisor.
    """

    _variants = [('char_to_float', 'f')]

    def __init__(self, vlen: int = 1, scale: float = 1.0) -> None:
        super().__init__(vlen, scale)

    def scale(self) -> float:
        """The present scale."""
        return self._ask("scale")

    def set_scale(self, scale: float) -> None:
        """Changes scale: the divisor."""
        self._change("set_scale", scale)


class float_to_uchar(Operation):
    """y = scale x + bias, rounded and kept from 0 to 255; 0 for NaN

    vlen: samples in an item.
    scale: the factor.
    bias: the offset.
    """

    _variants = [('float_to_uchar', 'f')]

    def __init__(self, vlen: int = 1, scale: float = 1.0, bias: float = 0.0) -> None:
        super().__init__(vlen, scale, bias)

    def scale(self) -> float:
        """The present scale."""
        return self._ask("scale")

    def set_scale(self, scale: float) -> None:
        """Changes scale: the factor."""
        self._change("set_scale", scale)

    def bias(self) -> float:
        """The present bias."""
        return self._ask("bias")

    def set_bias(self, bias: float) -> None:
        """Changes bias: the offset."""
        self._change("set_bias", bias)


class uchar_to_float(Operation):
    """y = x, from 0 to 255"""

    _variants = [('uchar_to_float', 'f')]

    def __init__(self) -> None:
        super().__init__()


class add_const_v(Operation):
    """y = x + k, on vectors.

    k: one for each element.
    """

    _variants = [('add_const_vff', 'f'), ('add_const_vcc', 'F')]

    def __init__(self, k: Iterable[complex]) -> None:
        super().__init__(k)

    def k(self) -> List[complex]:
        """The present k."""
        return self._ask("k")

    def set_k(self, k: Iterable[complex]) -> None:
        """Changes k: one for each element."""
        self._change("set_k", k)


class multiply_const_v(Operation):
    """y = k x, on vectors.

    k: one for each element.
    """

    _variants = [('multiply_const_vff', 'f'), ('multiply_const_vcc', 'F')]

    def __init__(self, k: Iterable[complex]) -> None:
        super().__init__(k)

    def k(self) -> List[complex]:
        """The present k."""
        return self._ask("k")

    def set_k(self, k: Iterable[complex]) -> None:
        """Changes k: one for each element."""
        self._change("set_k", k)


class integrate(Operation):
    """Sums groups of items.

    decim: items in a group.
    vlen: samples in an item.
    """

    _variants = [('integrate_ff', 'f'), ('integrate_cc', 'F')]

    def __init__(self, decim: int, vlen: int = 1) -> None:
        super().__init__(decim, vlen)


class dc_blocker(Operation):
    """Takes a moving mean from the delayed input.

    D: samples in a mean; 1 to 2**27.
    long_form: four means in series, not two, for a flatter passband.
    """

    _variants = [('dc_blocker_ff', 'f'), ('dc_blocker_cc', 'F')]

    def __init__(self, D: int, long_form: bool = True) -> None:
        super().__init__(D, long_form)

    def group_delay(self) -> int:
        """The input's delay, in samples."""
        return self._ask("group_delay")


class rational_resampler(Operation):
    """Changes the sample rate by interpolation / decimation.

    With u the output of interp_fir_filter and K the taps of a phase, y[m] = u[(K - 1) L + mM]:
    the filter's start-up is skipped.

    interpolation: L; 1 to 2**22.
    decimation: M; 1 to 2**22.
    taps: up to 2**22, at L times the input rate. If there are none, L and M are divided by their
        common factor and a low-pass filter is designed.
    fractional_bw: the edge of that filter's passband, as a share of the lower sample rate; under
        0.5. Zero or less means 0.4.
    """

    _variants = [('rational_resampler_fff', 'f'), ('rational_resampler_ccf', 'F'), ('rational_resampler_fcc', 'f'), ('rational_resampler_ccc', 'F')]

    def __init__(self, interpolation: int, decimation: int, taps: Iterable[complex] = [], fractional_bw: float = 0.0) -> None:
        super().__init__(interpolation, decimation, taps, fractional_bw)

    def set_taps(self, taps: Iterable[complex]) -> None:
        """Takes effect at the next output. Any length will do; no item is lost."""
        self._change("set_taps", taps)

    def taps(self) -> List[complex]:
        """The taps, with zeros at the end up to a multiple of the interpolation."""
        return self._ask("taps")

    def interpolation(self) -> int:
        """L, as it is used."""
        return self._ask("interpolation")

    def decimation(self) -> int:
        """M, as it is used."""
        return self._ask("decimation")


class agc(Operation):
    """y = g x, with a gain g that moves the size of y to a reference.

    After each sample, g = max(0, 1 - rate |x|) g + rate reference. A NaN leaves g as it is.

    rate: how quickly g moves; at least 0.
    reference: the size that y moves to; at least 0.
    gain: the first g; at least 0.
    max_gain: the largest g; 0 means no limit.
    """

    _variants = [('agc_ff', 'f'), ('agc_cc', 'F')]

    def __init__(self, rate: float = 1e-4, reference: float = 1.0, gain: float = 1.0, max_gain: float = 0.0) -> None:
        super().__init__(rate, reference, gain, max_gain)

    def rate(self) -> float:
        """The present rate."""
        return self._ask("rate")

    def set_rate(self, rate: float) -> None:
        """Changes rate: how quickly g moves; at least 0."""
        self._change("set_rate", rate)

    def reference(self) -> float:
        """The present reference."""
        return self._ask("reference")

    def set_reference(self, reference: float) -> None:
        """Changes reference: the size that y moves to; at least 0."""
        self._change("set_reference", reference)

    def gain(self) -> float:
        """The present gain."""
        return self._ask("gain")

    def set_gain(self, gain: float) -> None:
        """Changes gain: the first g; at least 0."""
        self._change("set_gain", gain)

    def max_gain(self) -> float:
        """The present max_gain."""
        return self._ask("max_gain")

    def set_max_gain(self, max_gain: float) -> None:
        """Changes max_gain: the largest g; 0 means no limit."""
        self._change("set_max_gain", max_gain)


__all__ = [
    "add",
    "add_const",
    "add_const_v",
    "agc",
    "channel_model",
    "char_to_float",
    "chunks_to_symbols",
    "complex_to_arg",
    "complex_to_float",
    "complex_to_imag",
    "complex_to_interleaved_char",
    "complex_to_interleaved_short",
    "complex_to_mag",
    "complex_to_mag_squared",
    "complex_to_real",
    "conjugate",
    "dc_blocker",
    "divide",
    "fading_model",
    "float_to_char",
    "float_to_complex",
    "float_to_short",
    "float_to_uchar",
    "integrate",
    "interleaved_char_to_complex",
    "interleaved_short_to_complex",
    "multiply",
    "multiply_conjugate",
    "multiply_const",
    "multiply_const_v",
    "nlog10",
    "noise_source",
    "quadrature_demod",
    "rational_resampler",
    "selective_fading_model",
    "short_to_float",
    "sub",
    "uchar_to_float",
]
