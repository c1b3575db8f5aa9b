// SPDX-License-Identifier: GPL-3.0-or-later
// Written by scripts/describe_blocks.py; do not edit.
// clang-format off
#pragma once

#include <gr-cudsp/operation_block.h>
#include <gnuradio/digital/diff_coding_type.h>

namespace gr::cudsp
{

/// y[n] = (x[n] - x[n - 1]) mod modulus.
///
/// modulus: the number of different symbols; 1 to 256.
/// nrzi: digital.DIFF_DIFFERENTIAL, or with a modulus of 2 digital.DIFF_NRZI, in which a change
///     is a 0.
class diff_decoder_bb : public operation_block<sync_block>
{
public:
    using sptr = std::shared_ptr<diff_decoder_bb>;
    using operation_block<sync_block>::operation_block;

    static sptr make(
        std::int64_t modulus,
        digital::diff_coding_type nrzi = digital::diff_coding_type(0),
        const std::string& device = "auto")
    {
        return create<diff_decoder_bb>(
            "diff_decoder_bb",
            {modulus, std::int64_t(nrzi)}, device);
    }
};

} // namespace gr::cudsp
