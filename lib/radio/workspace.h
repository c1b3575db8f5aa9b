// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <gr-cudsp/dsp/memory.h>

#include "radio/sockets.h"

#include <algorithm>
#include <array>
#include <atomic>

namespace gr::cudsp::radio
{

/// Host memory that the channels read and write in place, one at a time. For a slot, that is
/// quicker than copies over the bus.
class workspace
{
public:
    workspace(const dsp::device& device, std::size_t inputs, std::size_t outputs)
        : where(device), piece(std::clamp<std::size_t>((1 << 22) / std::max(inputs, outputs),
                                                       1 << 12, 1 << 17)),
          stream(dsp::make_stream(where)),
          input(dsp::allocate_pinned(where, inputs * piece * sample_bytes))
    {
        for (std::shared_ptr<void>& one : d_outputs)
            one = dsp::allocate_pinned(where, outputs * piece * sample_bytes);
    }

    /// Memory that ZeroMQ may keep for a while, or else `spare()`, which must be copied.
    std::shared_ptr<void> take_output() const
    {
        const auto free = std::find_if(d_outputs.begin(), d_outputs.end() - 1,
                                       [](const auto& one) { return one.use_count() == 1; });
        std::atomic_thread_fence(std::memory_order_acquire);
        return *free;
    }

    const void* spare() const { return d_outputs.back().get(); }

    const dsp::device where;
    const std::size_t piece; ///< samples of each antenna
    const std::shared_ptr<CUstream_st> stream;
    const std::shared_ptr<void> input;

private:
    std::array<std::shared_ptr<void>, 8> d_outputs;
};

} // namespace gr::cudsp::radio
