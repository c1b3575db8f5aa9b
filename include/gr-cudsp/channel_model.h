// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <gr-cudsp/block.h>

#include <optional>

namespace gr::cudsp
{

/**
 * The twin of channels::channel_model: resample, filter, rotate, add noise.
 *
 * r[n] = x(3 + n * epsilon), and y[n] = exp(j 2 pi f n) (h * r)[n] + w[n]. A tag at input i
 * goes to output round(i / epsilon).
 */
class CUDSP_API channel_model : public block
{
public:
    using sptr = std::shared_ptr<channel_model>;

    /**
     * \param noise_voltage the noise's RMS amplitude, I and Q together
     * \param frequency_offset in cycles a sample
     * \param epsilon the ratio of the sample clocks, from 1/1024 to 1024
     * \param taps padded with zeros to at least 2, so none at all mute the signal
     * \param noise_seed with none, the block has noise of its own: see dsp::fresh_seed()
     * \param block_tags true drops all tags
     */
    static sptr make(double noise_voltage = 0, double frequency_offset = 0, double epsilon = 1,
                     const std::vector<gr_complex>& taps = {1},
                     std::optional<double> noise_seed = {}, bool block_tags = false,
                     const std::string& device = "auto");

    virtual void set_noise_voltage(double noise_voltage) = 0;
    virtual void set_frequency_offset(double frequency_offset) = 0;
    virtual void set_taps(const std::vector<gr_complex>& taps) = 0;
    virtual void set_timing_offset(double epsilon) = 0;
    virtual double noise_voltage() const = 0;
    virtual double frequency_offset() const = 0;
    virtual std::vector<gr_complex> taps() const = 0;
    virtual double timing_offset() const = 0;

protected:
    using block::block;
};

} // namespace gr::cudsp
