// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <gr-cudsp/dsp/memory.h>

#include "device/queue.h"
#include "radio/chunk.h"

#include <algorithm>
#include <array>
#include <atomic>

namespace gr::cudsp::radio
{

/// The memory that the receivers use, one at a time. Their channels read and write host memory
/// in place: for a slot, that is quicker than copies over PCIe.
class workspace
{
public:
    workspace(const dsp::device& device, std::size_t inputs, std::size_t outputs)
        : where(device), piece(std::clamp<std::size_t>((1 << 22) / std::max(inputs, outputs),
                                                       1 << 12, 1 << 17)),
          stream(dsp::make_stream(where)), d_rows(std::max(inputs, outputs)),
          d_input(dsp::allocate_pinned(where, inputs * piece * sample_bytes))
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

    /// Rows of `piece` samples, from this row on, in host memory.
    std::complex<float>* input(std::size_t row) const
    {
        return static_cast<std::complex<float>*>(d_input.get()) + row * piece;
    }

    /// Rows in the device's memory: two sets that the steps before a channel take in turn, and
    /// one for its output.
    enum bank { first, second, result };
    std::complex<float>* on_device(bank which, std::size_t row = 0)
    {
        if (!d_banks[which].size())
            d_banks[which] = {where, d_rows * piece};
        return d_banks[which].data() + row * piece;
    }

    dsp::queue queue() const { return {where, stream.get()}; }

    const dsp::device where;
    const std::size_t piece; ///< samples of each antenna
    const std::shared_ptr<CUstream_st> stream;

private:
    std::size_t d_rows;
    std::shared_ptr<void> d_input;
    std::array<std::shared_ptr<void>, 8> d_outputs;
    std::array<dsp::array<std::complex<float>>, 3> d_banks;
};

/// The pointers that a dsp::channel takes for these rows.
inline std::vector<void*> ports_of(const antenna_rows& rows)
{
    std::vector<void*> ports;
    ports.reserve(rows.antennas);
    for (std::size_t antenna = 0; antenna < rows.antennas; antenna++)
        ports.push_back(rows[antenna]);
    return ports;
}

} // namespace gr::cudsp::radio
