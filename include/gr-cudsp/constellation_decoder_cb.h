// SPDX-License-Identifier: GPL-3.0-or-later
// Written by scripts/describe_blocks.py; do not edit.
// clang-format off
#pragma once

#include <gr-cudsp/operation_block.h>

namespace gr::cudsp
{

/// The index of the constellation point that is nearest to each symbol.
///
/// constellation: a constellation object of gnuradio.digital, or up to 256 points in the order
///     of their symbol values.
class constellation_decoder_cb : public operation_block<block>
{
public:
    using sptr = std::shared_ptr<constellation_decoder_cb>;
    using operation_block<block>::operation_block;

    static sptr make(
        const std::vector<std::complex<float>>& constellation,
        const std::string& device = "auto")
    {
        return create<constellation_decoder_cb>(
            "constellation_decoder_cb",
            {constellation}, device);
    }

    /// Changes constellation: a constellation object of gnuradio.digital, or up to 256 points
    ///     in the order of their symbol values.
    void set_constellation(const std::vector<std::complex<float>>& constellation)
    {
        invoke("set_constellation", {constellation});
    }
};

} // namespace gr::cudsp
