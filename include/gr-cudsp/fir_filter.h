// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <gr-cudsp/filter_block.h>

namespace gr::cudsp
{

/// The decimating FIR filter: y[m] = sum over k of taps[k] x[mM - k], where M is the
/// decimation. It is exact on small integers; for long taps, fft_filter is quicker.
template <class Sample, class Tap>
class CUDSP_API fir_filter : public sync_decimator, public filter_block<Tap>
{
public:
    using sptr = std::shared_ptr<fir_filter>;

    static sptr make(std::int64_t decimation, const std::vector<Tap>& taps,
                     const std::string& device = "auto");

protected:
    using sync_decimator::sync_decimator;
};

using fir_filter_fff = fir_filter<float, float>;
using fir_filter_ccf = fir_filter<gr_complex, float>;
using fir_filter_ccc = fir_filter<gr_complex, gr_complex>;
using fir_filter_fcc = fir_filter<float, gr_complex>;

} // namespace gr::cudsp
