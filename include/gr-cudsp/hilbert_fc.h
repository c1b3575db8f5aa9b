// SPDX-License-Identifier: GPL-3.0-or-later
// Written by scripts/describe_blocks.py; do not edit.
// clang-format off
#pragma once

#include <gr-cudsp/operation_block.h>
#include <gnuradio/fft/window.h>

namespace gr::cudsp
{

/// Makes the analytic signal, which has only the positive frequencies.
///
/// It is the input, delayed by half the filter's length, plus j times its Hilbert transform.
///
/// ntaps: the filter's length; an even number is raised by one; 2 to 2**22 - 1.
/// window: as for firdes.hilbert, from WIN_HAMMING (0) to WIN_TUKEY (15).
/// param: the shape of a Kaiser, exponential, Gaussian or Tukey window.
/// vlen: samples in an item, each processed as a separate stream.
class hilbert_fc : public operation_block<sync_block>
{
public:
    using sptr = std::shared_ptr<hilbert_fc>;
    using operation_block<sync_block>::operation_block;

    static sptr make(
        std::int64_t ntaps,
        fft::window::win_type window = fft::window::win_type(0),
        double param = 6.76,
        const std::string& device = "auto",
        std::int64_t vlen = 1)
    {
        return create<hilbert_fc>(
            "hilbert_fc",
            {ntaps, std::int64_t(window), param, vlen}, device);
    }
};

} // namespace gr::cudsp
