// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <gr-cudsp/bank_block.h>

namespace gr::cudsp
{

/// Joins up to `numchans` inputs into a stream of `numchans` times their rate. Of inputs that
/// are mapped to one channel, the last counts.
class CUDSP_API pfb_synthesizer_ccf : public sync_interpolator, public mapped_bank_block
{
public:
    using sptr = std::shared_ptr<pfb_synthesizer_ccf>;

    /// \param twox there are twice as many channels, half as far apart
    static sptr make(std::int64_t numchans, const std::vector<float>& taps, bool twox = false,
                     const std::string& device = "auto");

protected:
    using sync_interpolator::sync_interpolator;
};

} // namespace gr::cudsp
