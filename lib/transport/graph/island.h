// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "transport/buffers/upload_mirror.h"

#include <gnuradio/block.h>

#include <map>
#include <mutex>

namespace gr::cudsp::transport
{

/// The blocks on one card that rings join, or that read the same host buffer. They enqueue on
/// one stream. A block enqueues before it consumes or produces, so the stream's order is the
/// order of the dependencies, and the edges inside an island need no waits.
struct island {
    explicit island(dsp::card& card)
        : compute(card.make_stream()), upload(card.make_stream()), download(card.make_stream())
    {
    }

    /// Small copies go on the compute stream too: that is quicker than a hand-over.
    const std::shared_ptr<CUstream_st> compute, upload, download;
    std::size_t blocks = 0;

    /// Guards the mirrors and what they hold, for blocks that keep their own thread.
    std::mutex mutex;
    std::map<const gr::buffer*, std::weak_ptr<upload_mirror>> mirrors;
};

/// Gives each GPU block of a connected flowgraph its island, and each island a driver.
void form_islands(const std::vector<gr::block_sptr>& blocks);

} // namespace gr::cudsp::transport
