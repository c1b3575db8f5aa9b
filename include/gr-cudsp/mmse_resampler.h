// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <gr-cudsp/block.h>

namespace gr::cudsp
{

/// y[m] = x(3 + phase_shift + m resamp_ratio), within -55 dB up to 0.3 of the input rate. The
/// port `msg_in` takes a dict of `resamp_ratio` and `mu`. There is no input of ratios.
template <class Sample>
class CUDSP_API mmse_resampler : public block
{
public:
    using sptr = std::shared_ptr<mmse_resampler>;

    static sptr make(double phase_shift, double resamp_ratio,
                     const std::string& device = "auto");

    /// The fraction of the next output's time.
    virtual double mu() const = 0;
    virtual void set_mu(double mu) = 0;
    virtual double resamp_ratio() const = 0;
    virtual void set_resamp_ratio(double resamp_ratio) = 0;

protected:
    using block::block;
};

using mmse_resampler_cc = mmse_resampler<gr_complex>;
using mmse_resampler_ff = mmse_resampler<float>;

} // namespace gr::cudsp
