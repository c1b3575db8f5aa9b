// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <gr-cudsp/block.h>

namespace gr::cudsp
{

/// y = g x, and then g = max(0, 1 - rate |x|) g + rate reference, up to max_gain if that is
/// over 0. No other value may be negative. A NaN leaves the gain as it is.
template <class T>
class CUDSP_API agc : public sync_block
{
public:
    using sptr = std::shared_ptr<agc>;

    static sptr make(double rate = 1e-4, double reference = 1, double gain = 1,
                     double max_gain = 0, const std::string& device = "auto");

    virtual double rate() const = 0;
    virtual void set_rate(double rate) = 0;
    virtual double reference() const = 0;
    virtual void set_reference(double reference) = 0;
    virtual double gain() const = 0;
    virtual void set_gain(double gain) = 0;
    virtual double max_gain() const = 0;
    virtual void set_max_gain(double max_gain) = 0;

protected:
    using sync_block::sync_block;
};

using agc_cc = agc<gr_complex>;
using agc_ff = agc<float>;

} // namespace gr::cudsp
