// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <gr-cudsp/bank_block.h>

namespace gr::cudsp
{

/// Multiplies the sample rate by any `rate`, along straight lines between the `filter_size`
/// branches of an interpolator. Its time does not drift, and tags follow their samples.
template <class Sample, class Tap>
class CUDSP_API pfb_arb_resampler : public block, public bank_block<Tap>
{
public:
    using sptr = std::shared_ptr<pfb_arb_resampler>;

    static sptr make(double rate, const std::vector<Tap>& taps, std::int64_t filter_size = 32,
                     const std::string& device = "auto");

    virtual void set_rate(double rate) = 0;

    /// The next output's branch, as an angle from 0 up to 2 pi.
    virtual void set_phase(double ph) = 0;
    virtual double phase() const = 0;

    /// filter_size, and the whole and fractional parts of filter_size / rate.
    virtual std::int64_t interpolation_rate() const = 0;
    virtual std::int64_t decimation_rate() const = 0;
    virtual double fractional_rate() const = 0;

    virtual std::int64_t taps_per_filter() const = 0;

    /// In whole outputs, and the phase that a tone has besides.
    virtual std::int64_t group_delay() const = 0;
    virtual double phase_offset(double freq, double fs) const = 0;

protected:
    using block::block;
};

using pfb_arb_resampler_fff = pfb_arb_resampler<float, float>;
using pfb_arb_resampler_ccf = pfb_arb_resampler<gr_complex, float>;
using pfb_arb_resampler_ccc = pfb_arb_resampler<gr_complex, gr_complex>;

} // namespace gr::cudsp
