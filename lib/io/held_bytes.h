// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/interruption.h"

#include <algorithm>
#include <cstdint>
#include <string>

namespace gr::cudsp::io
{

/// Reads a stream by offsets. It forgets what lies before the offset that was last read.
class held_bytes
{
public:
    /// As `unit`: all that is read can be read again.
    static constexpr std::size_t keep_all = SIZE_MAX;

    /// Up to `size` bytes, of which those after the last whole `unit` can be read again.
    /// take(to, most) gives the stream's next bytes, if any have come, and returns how many.
    template <class Take>
    std::size_t read(std::uint64_t offset, void* memory, std::size_t size, std::size_t unit,
                     const Take& take)
    {
        while (d_taken < offset) {
            char skipped[4096];
            d_held.clear();
            dsp::interruption_point(sizeof(skipped));
            const std::size_t count =
                take(skipped, std::min<std::uint64_t>(sizeof(skipped), offset - d_taken));
            if (!count)
                return 0;
            d_taken += count;
        }
        d_held.erase(0, offset - (d_taken - d_held.size()));
        char* to = static_cast<char*>(memory);
        const std::size_t old = d_held.copy(to, size);
        const std::size_t end = old + (old < size ? take(to + old, size - old) : 0);
        if (end > old) {
            d_taken += end - old;
            d_held.assign(to + end - end % unit, end % unit);
        }
        return end;
    }

    /// The offset after the last byte that has been taken.
    std::uint64_t taken() const { return d_taken; }

private:
    std::string d_held; ///< the last that were taken
    std::uint64_t d_taken = 0;
};

} // namespace gr::cudsp::io
