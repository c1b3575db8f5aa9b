// SPDX-License-Identifier: GPL-3.0-or-later
// Written by scripts/describe_blocks.py; do not edit.
// clang-format off
#pragma once

#include <gr-cudsp/composite_block.h>

namespace gr::cudsp
{

/// The spectrum in decibels of one frame in every few. The other frames are dropped;
///     spectrometer uses them all.
///
/// sample_rate: the input's sample rate, in hertz.
/// fft_size: 1 to 2**23.
/// ref_scale: the peak-to-peak reference amplitude; a complex tone of that size reads -3 dB.
/// frame_rate: the wanted number of spectra per second.
/// avg_alpha: the weight of a new frame in a running mean.
/// average: whether to use the running mean.
/// window: the window's weights; empty for Blackman-Harris.
/// shift: puts 0 Hz in the middle.
template <class Sample>
class CUDSP_API logpwrfft : public composite_block
{
public:
    using sptr = std::shared_ptr<logpwrfft>;

    static sptr make(
        double sample_rate,
        std::int64_t fft_size,
        double ref_scale,
        double frame_rate,
        double avg_alpha,
        bool average,
        const std::vector<float>& window = {},
        bool shift = false,
        const std::string& device = "auto");

    /// The present sample_rate.
    virtual double sample_rate() const = 0;

    /// Changes sample_rate: the input's sample rate, in hertz.
    virtual void set_sample_rate(double sample_rate) = 0;

    /// The present avg_alpha.
    virtual double avg_alpha() const = 0;

    /// Changes avg_alpha: the weight of a new frame in a running mean.
    virtual void set_avg_alpha(double avg_alpha) = 0;

    /// The present average.
    virtual bool average() const = 0;

    /// Changes average: whether to use the running mean.
    virtual void set_average(bool average) = 0;

    /// Keeps one frame in every decim.
    virtual void set_decimation(double decim) = 0;

    /// The number of input frames for each frame that is kept.
    virtual std::int64_t decimation() const = 0;

    /// Changes the frame rate that is wanted.
    virtual void set_vec_rate(double vec_rate) = 0;

    /// The nearest frame rate that a whole decimation gives.
    virtual double frame_rate() const = 0;

protected:
    using composite_block::composite_block;
};

using logpwrfft_c = logpwrfft<std::complex<float>>;
using logpwrfft_f = logpwrfft<float>;

} // namespace gr::cudsp
