// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <gr-cudsp/composite_block.h>

namespace gr::cudsp
{

/// The spectrum in decibels of the last frame in every decimation(). A spectrometer uses all.
template <class Sample>
class CUDSP_API logpwrfft : public composite_block
{
public:
    using sptr = std::shared_ptr<logpwrfft>;

    /// \param ref_scale peak to peak; a complex tone of that size reads -3 dB
    /// \param avg_alpha the weight of a new frame, if `average` is on
    /// \param window empty for Blackman-Harris
    static sptr make(double sample_rate, std::int64_t fft_size, double ref_scale,
                     double frame_rate, double avg_alpha, bool average,
                     const std::vector<float>& window = {}, bool shift = false,
                     const std::string& device = "auto");

    virtual void set_decimation(double decim) = 0;
    virtual std::int64_t decimation() const = 0;
    virtual void set_sample_rate(double sample_rate) = 0;
    virtual double sample_rate() const = 0;
    virtual void set_average(bool average) = 0;
    virtual bool average() const = 0;
    virtual void set_avg_alpha(double avg_alpha) = 0;
    virtual double avg_alpha() const = 0;

    /// The frame rate that is wanted, and the nearest that a whole decimation gives.
    virtual void set_vec_rate(double vec_rate) = 0;
    virtual double frame_rate() const = 0;

protected:
    using composite_block::composite_block;
};

using logpwrfft_c = logpwrfft<gr_complex>;
using logpwrfft_f = logpwrfft<float>;

} // namespace gr::cudsp
