// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <gr-cudsp/bank_block.h>

namespace gr::cudsp
{

/// Splits a stream into `numchans` channels, of which any number may be connected. Input p has
/// the samples p, p + numchans, ...
class CUDSP_API pfb_channelizer_ccf : public block, public mapped_bank_block
{
public:
    using sptr = std::shared_ptr<pfb_channelizer_ccf>;

    /// \param oversample_rate numchans / i, for a whole i from 1 to numchans
    static sptr make(std::int64_t numchans, const std::vector<float>& taps,
                     double oversample_rate = 1, const std::string& device = "auto");

protected:
    using block::block;
};

namespace pfb
{

/// The same, with the whole stream on one input.
class CUDSP_API channelizer_ccf : public pfb_channelizer_ccf
{
public:
    using sptr = std::shared_ptr<channelizer_ccf>;

    static sptr make(std::int64_t numchans, const std::vector<float>& taps,
                     double oversample_rate = 1, const std::string& device = "auto");

protected:
    using pfb_channelizer_ccf::pfb_channelizer_ccf;
};

} // namespace pfb

} // namespace gr::cudsp
