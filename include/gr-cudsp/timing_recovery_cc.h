// SPDX-License-Identifier: GPL-3.0-or-later
// Written by scripts/describe_blocks.py; do not edit.
// clang-format off
#pragma once

#include <gr-cudsp/operation_block.h>

namespace gr::cudsp
{

/// Recovers the symbol timing of a matched filter's output, and outputs one sample per symbol.
///
/// It replaces symbol_sync_cc, and has no feedback loop. The window is centred on each symbol,
///     so the block holds samples back, and gives them at the stream's end. A tag goes to the
///     nearest symbol.
///
/// sps: the nominal samples per symbol, which need not be an integer; 2 to 4096.
/// window: the window over which the clock's phase is averaged, in symbols; 64 to 1048576.
/// max_ppm: the largest error of the symbol rate, in parts per million; 0 to 20000.
class timing_recovery_cc : public operation_block<block>
{
public:
    using sptr = std::shared_ptr<timing_recovery_cc>;
    using operation_block<block>::operation_block;

    static sptr make(
        double sps,
        std::int64_t window = 8192,
        double max_ppm = 200,
        const std::string& device = "auto")
    {
        return create<timing_recovery_cc>(
            "timing_recovery_cc",
            {sps, window, max_ppm}, device);
    }

    /// How much faster the symbol rate is than sps implies, in parts per million.
    double clock_offset_ppm() const
    {
        return std::any_cast<double>(invoke("clock_offset_ppm", {}));
    }

    /// The standard deviation of the timing, in symbols, estimated from the latest window.
    double timing_error() const
    {
        return std::any_cast<double>(invoke("timing_error", {}));
    }

    /// Whether the latest window holds a symbol clock that is clearly above the noise.
    bool locked() const
    {
        return std::any_cast<bool>(invoke("locked", {}));
    }

    /// The number of inputs that are held back until more arrive, or until the stream ends.
    std::int64_t latency() const
    {
        return std::any_cast<std::int64_t>(invoke("latency", {}));
    }
};

} // namespace gr::cudsp
