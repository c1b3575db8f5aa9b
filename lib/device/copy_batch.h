// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "device/queue.h"

namespace gr::cudsp::dsp
{

/// Copies to or from a GPU that may run in any order. Enqueued one by one, each would leave the
/// bus idle for about 10 us, which with many ports is as long as the copy takes.
class copy_batch
{
public:
    void add(void* to, const void* from, std::size_t bytes)
    {
        if (!bytes)
            return;
        d_to.push_back(to);
        d_from.push_back(from);
        d_bytes.push_back(bytes);
    }

    /// Enqueues the copies, on a stream other than the default one, and forgets them.
    void enqueue([[maybe_unused]] const queue& on)
    {
        if constexpr (CUDSP_HAVE_CUDA)
            enqueue_cuda(on);
        clear();
    }

    void clear()
    {
        d_to.clear();
        d_from.clear();
        d_bytes.clear();
    }

private:
    void enqueue_cuda(const queue& on);

    std::vector<void*> d_to;
    std::vector<const void*> d_from;
    std::vector<std::size_t> d_bytes;
};

} // namespace gr::cudsp::dsp
