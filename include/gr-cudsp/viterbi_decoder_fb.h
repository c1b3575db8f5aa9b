// SPDX-License-Identifier: GPL-3.0-or-later
// Written by scripts/describe_blocks.py; do not edit.
// clang-format off
#pragma once

#include <gr-cudsp/operation_block.h>

namespace gr::cudsp
{

/// Decodes a continuous convolutional code of rate 1/2 and constraint length 7, and outputs one
///     bit per byte.
///
/// Soft bits are positive for 1, at any scale. A zero or a NaN is an erasure, as for a
///     punctured bit. Output n is the bit that was sent with inputs 2n and 2n + 1.
///
/// polys: the generator polynomials as for fec.cc_encoder, negative where an output is
///     inverted. CCSDS has [79, -109] and DVB-S [79, 109].
class viterbi_decoder_fb : public operation_block<block>
{
public:
    using sptr = std::shared_ptr<viterbi_decoder_fb>;
    using operation_block<block>::operation_block;

    static sptr make(
        const std::vector<std::int64_t>& polys = {109, 79},
        const std::string& device = "auto")
    {
        return create<viterbi_decoder_fb>(
            "viterbi_decoder_fb",
            {polys}, device);
    }

    /// The fraction of the latest 32,768 soft bits whose sign the decoder has corrected. Noise
    ///     gives about 0.13, and silence 0.5.
    double error_rate() const
    {
        return std::any_cast<double>(invoke("error_rate", {}));
    }

    /// The number of inputs that are held back until more arrive, or until the stream ends.
    std::int64_t latency() const
    {
        return std::any_cast<std::int64_t>(invoke("latency", {}));
    }
};

} // namespace gr::cudsp
