// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "shared/conversions.h"

/// The help, names and defaults of each operation's arguments, for its blocks and for arrays.
namespace gr::cudsp::python
{

template <class... Arguments>
struct signature {
    explicit signature(std::string help, const Arguments&... all)
        : doc(std::move(help)), arguments(all...)
    {
    }

    std::string doc;
    std::tuple<Arguments...> arguments;
};

namespace signatures
{

constexpr auto frame_help = R"(

width: samples in a row, which is one item.
height: rows in a frame. A partial last frame is dropped.)";
constexpr auto border_help = R"(
border: what lies outside the frame: 'clamp', 'wrap', 'mirror' or 'zero'.)";

inline auto interp_fir_filter()
{
    return signature(R"(Polyphase upsampler: y[nL + p] = sum over k of taps[kL + p] x[n - k].

interpolation: L, outputs for each input; 1 to 2**22.
taps: 1 to 2**22, at the output rate. Taps that sum to L keep a signal's amplitude.)",
                     "interpolation"_a, "taps"_a);
}

inline auto fir_filter()
{
    return signature(R"(Decimating FIR filter: y[m] = sum over k of taps[k] x[mM - k].

It is exact on small integers. For long taps, fft_filter is much quicker.

decimation: M, inputs for each output; 1 to 2**22.
taps: 1 to 2**22, at the input rate.)",
                     "decimation"_a, "taps"_a);
}

inline auto fft_filter()
{
    return signature(R"(An FIR filter that uses FFTs wherever they are quicker.

It never waits to fill a block, and a NaN spoils only its own window.

decimation: inputs for each output; 1 to 2**22.
taps: 1 to 2**22, at the input rate.
nthreads: kept as stock's is; it has no effect.)",
                     "decimation"_a, "taps"_a, "nthreads"_a = 1);
}

inline auto rational_resampler()
{
    return signature(R"(Changes the sample rate by interpolation / decimation.

interpolation, decimation: 1 to 2**22.
taps: up to 2**22, at interpolation times the input rate. If there are none, the rates are
    divided by their common factor and a low-pass filter is designed.
fractional_bw: the edge of that filter's passband, as a share of the lower sample rate;
    under 0.5. Zero or less means 0.4.)",
                     "interpolation"_a, "decimation"_a, "taps"_a = py::list(),
                     "fractional_bw"_a = 0.0);
}

inline auto halfband_decimator()
{
    return signature(R"(Decimates by 2**stages with half-band filters.

order: 2, 4, 6 or 8; a stage has 2 * order - 1 taps.
stages: 1 to 10.)",
                     "order"_a = 8, "stages"_a = 1);
}

inline auto moving_average()
{
    return signature(R"(A moving sum, times a scale.

y[n] = scale * (x[n] + ... + x[n - length + 1]), for each element of a vector. An output depends
only on its own window, and the work for it does not depend on the length.

length: items in the window, at least 1; length * vlen is at most 2**27.
scale: a factor of the stream's type; 1 / length gives the mean.
max_iter: accepted as the stock block's is; it has no effect.
vlen: samples in an item.)",
                     "length"_a, "scale"_a, "max_iter"_a = 4096, "vlen"_a = 1);
}

inline auto freq_xlating_fir_filter()
{
    return signature(R"(Moves a band to 0 Hz, filters and decimates.

decimation: inputs for each output; 1 to 2**22.
taps: 1 to 2**22, of the filter around 0 Hz, at the input rate.
center_freq, sampling_freq: the middle of the band and the input rate, in hertz.)",
                     "decimation"_a, "taps"_a, "center_freq"_a, "sampling_freq"_a);
}

inline auto freq_xlating_fft_filter()
{
    return signature(R"(Moves a band to 0 Hz, then works as fft_filter.

decim: inputs for each output; 1 to 2**22.
taps: 1 to 2**22, of the filter around 0 Hz, at the input rate.
center_freq, samp_rate: the middle of the band and the input rate, in hertz.)",
                     "decim"_a, "taps"_a, "center_freq"_a, "samp_rate"_a);
}

inline auto iir_filter()
{
    return signature(R"(A recursive filter, computed with 46 bits or more.

fftaps: on the input, as SciPy's b; none give zeros.
fbtaps: on the output, up to 1024; none mean no feedback. A block ignores the first, as stock's
    does. On arrays with oldstyle=False it divides all taps, as in SciPy's lfilter.
oldstyle: the feedback is added. If False it is subtracted, as with SciPy's a.)",
                     "fftaps"_a, "fbtaps"_a, "oldstyle"_a = true);
}

inline auto fm_deemph()
{
    return signature(R"(FM de-emphasis.

fs: the sample rate, in hertz.
tau: the time constant, in seconds.)",
                     "fs"_a, "tau"_a = 75e-6);
}

inline auto fm_preemph()
{
    return signature(R"(FM pre-emphasis.

fs: the sample rate, in hertz.
tau: the time constant, in seconds.
fh: where it levels off, in hertz; 0.4625 fs unless it is between 0 and fs / 2.)",
                     "fs"_a, "tau"_a = 75e-6, "fh"_a = -1.0);
}

inline auto single_pole_iir_filter()
{
    return signature(R"(y[n] = alpha x[n] + (1 - alpha) y[n - 1].

alpha: 0 to 1.
vlen: samples in an item.)",
                     "alpha"_a, "vlen"_a = 1);
}

inline auto dc_blocker()
{
    return signature(R"(Takes a moving mean from the delayed input.

D: samples in a mean; 1 to 2**27.
long_form: four means in series, not two, for a flatter passband.)",
                     "D"_a, "long_form"_a = true);
}

inline auto hilbert()
{
    return signature(R"(Makes the analytic signal, which has only the positive frequencies.

ntaps: 2 or more; an even number is raised by one. The delay is half of it.
window, param: as for firdes.hilbert; 0 is WIN_HAMMING.)",
                     "ntaps"_a, "window"_a = 0, "param"_a = 6.76);
}

inline auto pfb_arb_resampler()
{
    return signature(R"(Changes the sample rate by any factor, without drift.

rate: outputs for each input; 1 / 65536 to 65536.
taps: of a low-pass filter at filter_size times the input rate.
filter_size: its branches, between which outputs lie on straight lines.)",
                     "rate"_a, "taps"_a, "filter_size"_a = 32);
}

inline auto mmse_resampler()
{
    return signature(
        R"(y[m] = x(3 + phase_shift + m resamp_ratio), with no filter against aliases.

phase_shift: 0 to 1.
resamp_ratio: inputs for each output; 1 / 65536 to 65536.)",
        "phase_shift"_a, "resamp_ratio"_a);
}

inline auto fft()
{
    return signature(R"(The FFT of each vector, with no factor of 1 / size.

fft_size: 1 to 2**23.
forward: if False, the inverse transform.
window: fft_size weights, or none. It comes before any shift.
shift: 0 Hz is in the middle of the output, or for the inverse of the input.
nthreads: kept as stock's is; it has no effect.)",
                     "fft_size"_a, "forward"_a, "window"_a, "shift"_a = false,
                     "nthreads"_a = 1);
}

inline auto spectrometer()
{
    return signature(R"(Power spectra that use every sample.

A frame gives |FFT(window * input_scale * x)|**2 / sum(window)**2, so a tone of amplitude 1 on a
bin reads 0 dB. One vector comes out for each `averages` frames.

fft_size: 1 to 2**23.
averages: frames in a spectrum.
window: fft_size weights; None for Hann's.
overlap: samples that a frame shares with the next.
mode: 'mean' or 'max', over the frames.
db: gives decibels, down to -379.3.
shift: puts 0 Hz in the middle.
input_type: 'fc32', 'sc16', 'sc8' or, for real samples, 'f32'; one sample an item.
input_scale: such as 1 / 32768 for sc16.)",
                     "fft_size"_a, "averages"_a = 1, "window"_a = py::none(), "overlap"_a = 0,
                     "mode"_a = "mean", "db"_a = true, "shift"_a = true,
                     "input_type"_a = "fc32", "input_scale"_a = 1.0);
}

inline auto pfb_channelizer()
{
    return signature(
        R"(Splits a stream into channels. The block takes it dealt to numchans inputs.

numchans: for a block up to 1024. Channel c is centred on c / numchans of the stream's rate.
taps: of a low-pass filter at the stream's rate.
oversample_rate: numchans / i, for a whole i from 1 to numchans.)",
        "numchans"_a, "taps"_a, "oversample_rate"_a = 1.0);
}

inline auto pfb_decimator()
{
    return signature(R"(One channel of a stream. The block takes it dealt to decim inputs.

decim: the number of channels; for a block up to 1024.
taps: of a low-pass filter at the stream's rate.
channel: it is centred on channel / decim of that rate.
use_fft_rotator, use_fft_filters: accepted as stock's are; they have no effect.)",
                     "decim"_a, "taps"_a, "channel"_a, "use_fft_rotator"_a = true,
                     "use_fft_filters"_a = true);
}

inline auto pfb_synthesizer()
{
    return signature(R"(Joins channels into one stream of numchans times their rate.

numchans: the most inputs. Channel c is centred on c / numchans of the output rate.
taps: of a low-pass filter at the output rate.
twox: there are twice as many channels, half as far apart.)",
                     "numchans"_a, "taps"_a, "twox"_a = false);
}

inline auto circular_moving_average()
{
    return signature(R"(The mean of x[(i + k) mod vlen] for k = -radius .. radius.

vlen: samples in a vector, which is one item.
radius: samples on each side; it may exceed vlen.)",
                     "vlen"_a, "radius"_a);
}

inline auto box_filter_2d()
{
    return signature(
        std::string("The mean of the (2 radius + 1)^2 samples around each one.") + frame_help +
            "\nradius: samples on each side; it may exceed the frame." + border_help,
        "width"_a, "height"_a, "radius"_a, "border"_a = "clamp");
}

inline auto convolve_2d()
{
    return signature(
        std::string("y[r][c] = sum of kernel[i][j] x[r + i - kh/2][c + j - kw/2].") +
            frame_help +
            "\nkernel: kh rows of kw values, both odd and at most 63. It is not flipped." +
            border_help,
        "width"_a, "height"_a, "kernel"_a, "border"_a = "clamp");
}

inline auto resize_2d()
{
    return signature(
        std::string("Bilinear interpolation at (i + 0.5) in / out - 0.5, clamped.") +
            frame_help + "\nout_width, out_height: the same for the output.",
        "width"_a, "height"_a, "out_width"_a, "out_height"_a);
}

inline auto transpose()
{
    return signature(std::string(R"(Turns each frame into width rows of height samples.

f is float32, c complex64, d float64, z complex128.)") +
                         frame_help,
                     "width"_a, "height"_a);
}

inline auto grid_restrict()
{
    return signature(R"(Multigrid restriction: the half-band filter, then every second point.

An item is one row, the grid's last axis. f is float32, c complex64, d float64, z complex128.

shape: the points on each of 1 to 3 axes.
order: K = 2, 4, 6 or 8. Polynomials below degree K are reproduced.
border: with 'valid', 2n + 2K - 3 points give n, output i centred on input 2i + K - 1. With
    'clamp', 'wrap', 'mirror' or 'zero', 2n points give n, output i centred on input 2i.
axes: the axes to restrict; None for all.)",
                     "shape"_a, "order"_a = 8, "border"_a = "valid", "axes"_a = py::none());
}

inline auto fading_channel()
{
    return signature(R"(A MIMO channel: multipath fading, frequency offset and noise.

The inputs are the links' transmit antennas, link by link.

links: one link or a list, from fixed_link, tdl_link, custom_link or train_link.
sample_rate: in samples a second.
noise_power: E|w|^2 on each antenna, linear, before output_scale.
frequency_offset_hz: the receiver's offset in Hz.
phase_noise_std: white phase noise, in radians.
linewidth_hz: Wiener phase noise, in Hz.
combine: True sums all links at one receiver; False gives each its own.
input_type, output_type: 'fc32', or 'sc16' for interleaved int16 with 1.0 = one step.
input_scale, output_scale: factors before the links and after the receiver.
rounding: to sc16, 'nearest' or 'truncate'.
seed: the same seed gives the same fading and noise on any device; None gives its own.
start_sample: the number of the first sample.)",
                     "links"_a, "sample_rate"_a, "noise_power"_a = 0.0,
                     "frequency_offset_hz"_a = 0.0, "phase_noise_std"_a = 0.0,
                     "linewidth_hz"_a = 0.0, "combine"_a = true, "input_type"_a = "fc32",
                     "output_type"_a = "fc32", "input_scale"_a = 1.0, "output_scale"_a = 1.0,
                     "rounding"_a = "nearest", "seed"_a = py::none(), "start_sample"_a = 0);
}

inline auto channel_model()
{
    return signature(R"(The twin of channels.channel_model: resample, filter, rotate, add noise.

noise_voltage: the noise's RMS amplitude, I and Q together.
frequency_offset: in cycles a sample.
epsilon: the ratio of the sample clocks; output n is the input at 3 + n * epsilon.
taps: complex multipath taps.
noise_seed: the same seed gives the same noise on any device; None gives its own.
block_tags: True drops all tags.)",
                     "noise_voltage"_a = 0.0, "frequency_offset"_a = 0.0, "epsilon"_a = 1.0,
                     "taps"_a = std::vector{1}, "noise_seed"_a = py::none(),
                     "block_tags"_a = false);
}

inline auto noise_source()
{
    return signature(R"(White noise, scaled as analog.noise_source's.

type: analog.GR_UNIFORM or GR_GAUSSIAN; for real noise also GR_LAPLACIAN or GR_IMPULSE.
ampl: for Gaussian noise the RMS amplitude, I and Q together.
seed: the same seed, 0 too, gives the same noise on any device; None gives its own.)",
                     "type"_a, "ampl"_a, "seed"_a = py::none());
}

} // namespace signatures

} // namespace gr::cudsp::python
