// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <gr-cudsp/bank_block.h>

namespace gr::cudsp
{

/// One channel of a pfb_channelizer_ccf of `decim` channels.
class CUDSP_API pfb_decimator_ccf : public block, public bank_block<float>
{
public:
    using sptr = std::shared_ptr<pfb_decimator_ccf>;

    /// The two flags are stock's, and have no effect.
    static sptr make(std::int64_t decim, const std::vector<float>& taps, std::int64_t channel,
                     bool use_fft_rotator = true, bool use_fft_filters = true,
                     const std::string& device = "auto");

    virtual void set_channel(std::int64_t channel) = 0;

protected:
    using block::block;
};

namespace pfb
{

/// The same, with the whole stream on one input.
class CUDSP_API decimator_ccf : public pfb_decimator_ccf
{
public:
    using sptr = std::shared_ptr<decimator_ccf>;

    static sptr make(std::int64_t decim, const std::vector<float>& taps,
                     std::int64_t channel = 0, const std::string& device = "auto");

protected:
    using pfb_decimator_ccf::pfb_decimator_ccf;
};

} // namespace pfb

} // namespace gr::cudsp
