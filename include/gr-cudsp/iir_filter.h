// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <gr-cudsp/block.h>

namespace gr::cudsp
{

/// y[n] = sum of fftaps[k] x[n - k], plus the sum from k = 1 of fbtaps[k] y[n - k]; minus that
/// unless `oldstyle`. fbtaps[0] is ignored. It computes in double precision, or with float taps
/// in pairs of floats where doubles are slow. A NaN stays.
template <class Sample, class Tap>
class CUDSP_API iir_filter : public sync_block
{
public:
    using sptr = std::shared_ptr<iir_filter>;

    static sptr make(const std::vector<Tap>& fftaps, const std::vector<Tap>& fbtaps,
                     bool oldstyle = true, const std::string& device = "auto");

    /// Keeps the past inputs and outputs, as far as the old taps reach.
    virtual void set_taps(const std::vector<Tap>& fftaps, const std::vector<Tap>& fbtaps) = 0;

protected:
    using sync_block::sync_block;
};

using iir_filter_ffd = iir_filter<float, double>;
using iir_filter_ccf = iir_filter<gr_complex, float>;
using iir_filter_ccd = iir_filter<gr_complex, double>;
using iir_filter_ccc = iir_filter<gr_complex, gr_complex>;
using iir_filter_ccz = iir_filter<gr_complex, gr_complexd>;

} // namespace gr::cudsp
