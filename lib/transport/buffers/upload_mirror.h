// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "device/card.h"

#include <gnuradio/buffer.h>

#include <deque>

namespace gr::cudsp::transport
{

using shared_event = std::shared_ptr<CUevent_st>;

/// A host buffer's copy on the card, which all its readers there share, so that each item goes
/// up once. Items have the numbers that their writer gave them; those before 0 are zeros.
///
/// It holds as many items as the buffer. So by the time that the writer has made an item, every
/// kernel that reads the one a lap before it has been enqueued, though perhaps not run.
/// Callers hold their island's mutex.
class upload_mirror
{
public:
    upload_mirror(const gr::buffer_sptr& buffer, const dsp::device& where);

    /// False if uploads must take the slow way, from pageable memory.
    bool is_pinned() const { return d_pin != nullptr; }

    char* address(std::int64_t item) const;

    /// Adds to `copies` what is missing of the items up to `end`.
    /// \param host where item `first` is
    /// \return the bytes added
    std::size_t fetch(const void* host, std::int64_t first, std::int64_t end,
                      dsp::copy_batch& copies);

    /// Until `done`, kernels may read the items from `first` on.
    /// \param done its owner lets go of it once it has passed
    void note_reader(const shared_event& done, std::int64_t first);

    /// Moves to `events` those of the readers whose items the last fetch() overwrites.
    void take_overtaken_readers(std::vector<shared_event>& events);

private:
    struct reader {
        std::weak_ptr<CUevent_st> done;
        std::int64_t first;
    };

    gr::buffer_sptr d_buffer; ///< its pages stay mapped for as long as they are pinned
    std::int64_t d_item_bytes, d_bytes;
    std::shared_ptr<void> d_memory, d_pin;
    std::int64_t d_end = 0;
    std::deque<reader> d_readers;
};

} // namespace gr::cudsp::transport
