// SPDX-License-Identifier: GPL-3.0-or-later
// Written by scripts/describe_blocks.py; do not edit.
// clang-format off
#pragma once

#include <gr-cudsp/operation_block.h>

namespace gr::cudsp
{

/// Finds the symbol clock of a matched filter's output, and gives one sample for each symbol.
///
/// It takes the place of symbol_sync_cc, and has no loop. The window is centred on each symbol,
///     so the block holds samples back, and gives them at the stream's end. A tag goes to the
///     nearest symbol.
///
/// sps: the nominal samples a symbol, which need not be whole; 2 to 4096.
/// window: over which the clock's phase is averaged, in symbols; 64 to 1048576.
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

    /// By how many parts per million the symbols come faster than sps says.
    double clock_offset_ppm() const
    {
        return std::any_cast<double>(invoke("clock_offset_ppm", {}));
    }

    /// The standard deviation of the timing, in symbols, as the latest window shows it.
    double timing_error() const
    {
        return std::any_cast<double>(invoke("timing_error", {}));
    }

    /// Whether the latest window holds a symbol clock that stands clear of the noise.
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
