// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <gr-cudsp/bank_block.h>

namespace gr::cudsp
{

/// A pfb::channelizer_ccf with one output: a vector of all the channels.
class CUDSP_API channelizer_vcc : public block, public bank_block<float>
{
public:
    using sptr = std::shared_ptr<channelizer_vcc>;

    static sptr make(std::int64_t numchans, const std::vector<float>& taps,
                     double oversample_rate = 1, const std::string& device = "auto");

protected:
    using block::block;
};

} // namespace gr::cudsp
