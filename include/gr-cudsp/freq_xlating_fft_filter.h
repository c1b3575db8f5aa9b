// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <gr-cudsp/filter_block.h>
#include <gr-cudsp/thread_setting.h>

namespace gr::cudsp
{

/// Moves `center_freq` to 0 Hz, then works as an fft_filter. A change of frequency keeps the
/// phase and the past input.
class CUDSP_API freq_xlating_fft_filter_ccc : public sync_decimator,
                                              public filter_block<gr_complex>,
                                              public thread_setting
{
public:
    using sptr = std::shared_ptr<freq_xlating_fft_filter_ccc>;

    static sptr make(std::int64_t decim, const std::vector<gr_complex>& taps,
                     double center_freq, double samp_rate, const std::string& device = "auto");

    virtual double center_freq() const = 0;
    virtual void set_center_freq(double center_freq) = 0;

protected:
    using sync_decimator::sync_decimator;
};

} // namespace gr::cudsp
