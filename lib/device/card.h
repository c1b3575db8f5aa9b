// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "device/runtime.h"

#include <chrono>

struct CUevent_st;

namespace gr::cudsp::dsp
{

using event_handle = CUevent_st*;

/// Copies that may run in any order. Enqueued one by one, each would leave the bus idle for
/// about 10 us, which with many ports is as long as the copy takes.
struct copy_batch {
    std::vector<void*> to;
    std::vector<const void*> from;
    std::vector<std::size_t> bytes;

    void add(void* target, const void* source, std::size_t size)
    {
        if (!size)
            return;
        to.push_back(target);
        from.push_back(source);
        bytes.push_back(size);
    }

    void clear()
    {
        to.clear();
        from.clear();
        bytes.clear();
    }
};

/// What the transport needs of a GPU.
class card : public runtime
{
public:
    /// Empty if the card runs our kernels. The first call creates its context.
    virtual std::string why_broken() = 0;

    /// On a stream other than the default one.
    virtual void copy_all(const copy_batch& copies, stream_handle stream) = 0;

    /// From this size on, a copy's fixed cost is small beside its bytes'.
    virtual std::size_t efficient_copy_bytes() { return 512 << 10; }

    /// \param timed whether seconds_between() takes it; such events are slower
    virtual std::shared_ptr<CUevent_st> make_event(bool timed = false) = 0;

    /// Lets `event` stand for what is now on the stream.
    virtual void record(event_handle event, stream_handle stream) = 0;

    /// Makes later work on the stream wait for what `event` now stands for.
    virtual void stream_wait(stream_handle stream, event_handle event) = 0;

    /// True too for an event that was never recorded.
    virtual bool is_done(event_handle event) = 0;

    /// Polls for `spin`, and sleeps from then on.
    virtual void wait_for(event_handle event, std::chrono::microseconds spin) = 0;

    virtual double seconds_between(event_handle first, event_handle last) = 0;

    /// Page-locks host memory for as long as the result lives; null if the system refuses.
    virtual std::shared_ptr<void> pin(void* memory, std::size_t bytes) = 0;

    struct memory_state {
        std::size_t total_bytes, free_bytes;
    };
    virtual memory_state memory() = 0;

    /// map_twice() takes multiples of this.
    virtual std::size_t page_bytes() = 0;

    /// Zeroed device memory that appears twice, back to back. Freeing it does not wait.
    virtual std::shared_ptr<void> map_twice(std::size_t bytes) = 0;

    /// Tells that the work just put on the stream reads or writes this memory. A real card has
    /// no use for that; the tests' simulated card checks the order of such accesses.
    virtual void note_access(stream_handle, const void*, std::size_t /*bytes*/, bool /*writes*/)
    {
    }
};

/// Long enough for an ordinary call with its copies. Sleeping adds some 100 us to a wait.
constexpr std::chrono::microseconds spin_through_a_call{2000};

/// Null for the CPU.
CUDSP_API card* card_of(const device& where);

/// For the tests: from now on "auto" chooses a device whose operations run their CPU code, and
/// whose transport uses this card.
CUDSP_API void simulate(card& simulated);

/// One entry for each CUDA device number.
struct card_slot {
    card* found; ///< null if the card cannot be used
    std::string problem;
};

struct card_survey {
    std::vector<card_slot> slots;
    std::string problem; ///< why there are no slots
};

card_survey survey_cuda();

} // namespace gr::cudsp::dsp
