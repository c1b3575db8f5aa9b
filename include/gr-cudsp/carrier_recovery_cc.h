// SPDX-License-Identifier: GPL-3.0-or-later
// Written by scripts/describe_blocks.py; do not edit.
// clang-format off
#pragma once

#include <gr-cudsp/operation_block.h>

namespace gr::cudsp
{

/// Takes the carrier's frequency and phase off BPSK, QPSK or 8PSK symbols.
///
/// It takes the place of costas_loop_cc, gives the same constellation, and has no loop. The
///     window is centred on each symbol, so the block holds symbols back, and gives them at the
///     stream's end.
///
/// order: 2, 4 or 8 points.
/// window: over which the phase is averaged, in symbols; 16 to 65536.
/// max_offset: the largest offset of the carrier, in cycles a symbol; 0 to 0.4 / order.
class carrier_recovery_cc : public operation_block<block>
{
public:
    using sptr = std::shared_ptr<carrier_recovery_cc>;
    using operation_block<block>::operation_block;

    static sptr make(
        std::int64_t order,
        std::int64_t window = 256,
        double max_offset = 0.01,
        const std::string& device = "auto")
    {
        return create<carrier_recovery_cc>(
            "carrier_recovery_cc",
            {order, window, max_offset}, device);
    }

    /// The carrier's offset, in cycles a symbol.
    double frequency() const
    {
        return std::any_cast<double>(invoke("frequency", {}));
    }

    /// The angle that was taken off the latest output, in radians.
    double phase() const
    {
        return std::any_cast<double>(invoke("phase", {}));
    }

    /// The standard deviation of the phase, in radians, as the latest window shows it.
    double phase_error() const
    {
        return std::any_cast<double>(invoke("phase_error", {}));
    }

    /// Whether the latest window holds a carrier that stands clear of the noise.
    bool locked() const
    {
        return std::any_cast<bool>(invoke("locked", {}));
    }

    /// The inputs that it holds back until more come, or until the stream ends.
    std::int64_t latency() const
    {
        return std::any_cast<std::int64_t>(invoke("latency", {}));
    }
};

} // namespace gr::cudsp
