// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <gr-cudsp/filter_block.h>
#include <gr-cudsp/thread_setting.h>

namespace gr::cudsp
{

/// A fir_filter that uses FFTs for the calls that they speed up. It never waits to fill a
/// block, and a NaN spoils only its own window. On a GPU, over about 6800 taps need cuFFT.
template <class Sample, class Tap>
class CUDSP_API fft_filter : public sync_decimator,
                             public filter_block<Tap>,
                             public thread_setting
{
public:
    using sptr = std::shared_ptr<fft_filter>;

    static sptr make(std::int64_t decimation, const std::vector<Tap>& taps,
                     std::int64_t nthreads = 1, const std::string& device = "auto");

protected:
    using sync_decimator::sync_decimator;
};

using fft_filter_fff = fft_filter<float, float>;
using fft_filter_ccf = fft_filter<gr_complex, float>;
using fft_filter_ccc = fft_filter<gr_complex, gr_complex>;
using fft_filter_fcc = fft_filter<float, gr_complex>;

} // namespace gr::cudsp
