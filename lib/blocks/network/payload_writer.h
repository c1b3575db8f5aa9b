// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <gr-cudsp/dsp/memory.h>

#include "device/card.h"
#include "device/queue.h"
#include "io/network/stream_decoder.h"

#include <array>

namespace gr::cudsp
{

/// Makes a source's output of the payloads of packets. For a GPU it collects packed samples in
/// pinned memory, so that many cross PCIe in one copy, as they came, and are unpacked there.
class payload_writer
{
public:
    payload_writer(const dsp::device& where, std::size_t item_bytes);

    /// Writes `count` items from the front of `payloads`, and removes those that it finishes.
    void write(std::deque<io::payload>& payloads, std::size_t count, void* output,
               dsp::stream_handle stream);

    /// Forgets the payload that it had begun.
    void reset();

private:
    /// Items that lie one after another in memory.
    struct run {
        const std::uint8_t* bytes; ///< null for zeros
        std::size_t first, count;  ///< in items
        int bits;
    };

    /// Appends to the output. Packed samples must be in the device's memory, and other items
    /// are for the CPU only.
    void put(const run& items);

    void stage(run items);
    void upload();
    void make_copies();

    dsp::queue d_queue;
    dsp::card* d_card;
    std::size_t d_item_bytes;
    std::size_t d_done = 0; ///< items of the first payload
    std::uint8_t* d_output = nullptr;

    /// Out of the packets. They are collected so that threads can share them.
    struct pending_copy {
        std::uint8_t* to;
        const std::uint8_t* from;
        std::size_t bytes;
    };
    std::vector<pending_copy> d_copies;

    /// They are filled in turn, each once the uploads from it have ended.
    struct staging_buffer {
        std::shared_ptr<void> memory;
        std::shared_ptr<CUevent_st> uploaded;
    };
    std::array<staging_buffer, 4> d_buffers;
    std::size_t d_buffer = 0, d_used = 0;
    run d_staged{};                    ///< ends at d_used, and is not yet uploaded
    dsp::array<std::uint8_t> d_packed; ///< on the GPU
};

} // namespace gr::cudsp
