// SPDX-License-Identifier: GPL-3.0-or-later
#include "support/simulated_gpu/simulated_gpu.h"

#include "device/card.h"
#include "support/simulated_gpu/late_streams.h"
#include "transport/buffers/mirrored_pages.h"

#include <atomic>
#include <cstring>
#include <map>
#include <mutex>
#include <utility>

struct CUstream_st {
    std::shared_ptr<gr::cudsp::testing::late_streams::stream> queue;
};

struct CUevent_st {
    std::shared_ptr<gr::cudsp::testing::late_streams::job> mark;
};

namespace gr::cudsp::testing
{
namespace
{

void require(bool holds, const char* fault)
{
    if (holds)
        return;
    std::fprintf(stderr, "simulated GPU: %s\n", fault);
    std::_Exit(1); // Boost.Test would catch abort(), and then hang with our mutex held
}

class simulated_card final : public dsp::card
{
public:
    std::string model() override { return "a simulated GPU"; }
    std::string why_broken() override { return ""; }
    std::size_t efficient_copy_bytes() override { return 2 << 10; }
    std::size_t page_bytes() override { return 4 << 10; }

    memory_state memory() override
    {
        const std::lock_guard lock(mutex);
        return {simulated_limits{}.free_bytes, limits.free_bytes};
    }

    std::shared_ptr<void> map_twice(std::size_t bytes) override
    {
        const std::lock_guard lock(mutex);
        if (limits.mappings_left == 0)
            throw dsp::out_of_memory("simulated: out of memory");
        limits.mappings_left--;
        const auto early = transport::map_host_twice(bytes);
        d_memories[early.get()] = {2 * bytes, transport::map_host_twice(bytes)};
        return counted(early.get(), [this, early, bytes](char* base) {
            require(!streams.will_touch(base, 2 * bytes), "memory in use was freed");
            d_memories.erase(base);
        });
    }

    std::shared_ptr<void> pin(void* memory, std::size_t bytes) override
    {
        const std::lock_guard lock(mutex);
        if (!limits.pins)
            return nullptr;
        require(d_pins.emplace(memory, bytes).second, "memory was pinned twice");
        return counted(memory, [this, bytes](void* base) {
            require(!streams.will_touch(base, bytes), "memory in use was unpinned");
            d_pins.erase(base);
        });
    }

    void* reach(const void* memory) override
    {
        const std::lock_guard lock(mutex);
        return d_pins.count(memory) || true_memory(memory) ? const_cast<void*>(memory)
                                                           : nullptr;
    }

    std::shared_ptr<CUstream_st> make_stream() override
    {
        const std::lock_guard lock(mutex);
        return counted(new CUstream_st{streams.make_stream()},
                       std::default_delete<CUstream_st>());
    }

    std::shared_ptr<CUevent_st> make_event(bool) override
    {
        return counted(new CUevent_st, std::default_delete<CUevent_st>());
    }

    void copy(void* to, const void* from, std::size_t bytes, dsp::stream_handle on) override
    {
        const std::lock_guard lock(mutex);
        void* const true_to = true_memory(to);
        const void* const true_from = true_memory(from);
        if (true_to)
            std::memcpy(to, from, bytes);
        enqueue(
            on,
            {[=] { std::memcpy(true_to ? true_to : to, true_from ? true_from : from, bytes); },
             {to, from},
             {}});
    }

    void copy_all(const dsp::copy_batch& copies, dsp::stream_handle on) override
    {
        for (std::size_t i = 0; i < copies.to.size(); i++)
            copy(copies.to[i], copies.from[i], copies.bytes[i], on);
    }

    void note_access(dsp::stream_handle on, const void* memory, std::size_t bytes,
                     bool writes) override
    {
        const std::lock_guard lock(mutex);
        void* const place = true_memory(memory);
        require(place, "a kernel was given host memory");
        auto access = [=, early = std::string(static_cast<const char*>(memory), bytes)] {
            if (writes)
                std::memcpy(place, early.data(), bytes);
            else
                require(std::memcmp(place, early.data(), bytes) == 0,
                        "a kernel ran before its input was there, or after it was overwritten");
        };
        enqueue(on, {std::move(access), {memory}, {}});
    }

    void record(dsp::event_handle event, dsp::stream_handle on) override
    {
        const std::lock_guard lock(mutex);
        event->mark = enqueue(on, {});
    }

    void stream_wait(dsp::stream_handle on, dsp::event_handle event) override
    {
        const std::lock_guard lock(mutex);
        enqueue(on, {{}, {}, event->mark});
    }

    bool is_done(dsp::event_handle event) override
    {
        const std::lock_guard lock(mutex);
        return !event->mark || !event->mark->home;
    }

    void wait_for(dsp::event_handle event, std::chrono::microseconds) override
    {
        const std::lock_guard lock(mutex);
        streams.finish(event->mark);
    }

    void wait(dsp::stream_handle on) override
    {
        const std::lock_guard lock(mutex);
        streams.finish(enqueue(on, {}));
    }

    double seconds_between(dsp::event_handle first, dsp::event_handle last) override
    {
        require(is_done(first) && is_done(last), "events were timed before they had ended");
        return 1e-6;
    }

    // Operations keep their state with the CPU, so nothing asks for these.
    std::shared_ptr<void> allocate(std::size_t, const void*) override { unsupported(); }
    void write(void*, const void*, std::size_t, dsp::stream_handle) override { unsupported(); }
    void zero(void*, std::size_t, dsp::stream_handle) override { unsupported(); }

    std::recursive_mutex mutex;
    late_streams streams;
    simulated_limits limits;
    std::size_t longest_queue = 0;
    std::atomic<std::size_t> resources{0};

private:
    struct mapping {
        std::size_t bytes;
        std::shared_ptr<char> truth;
    };

    [[noreturn]] static void unsupported()
    {
        throw std::logic_error("the simulated GPU has only what the transport needs");
    }

    /// Null for host memory.
    char* true_memory(const void* early) const
    {
        const auto found = d_memories.lower_bound(early);
        if (found == d_memories.end())
            return nullptr;
        const std::size_t offset = std::size_t(early) - std::size_t(found->first);
        return offset < found->second.bytes ? found->second.truth.get() + offset : nullptr;
    }

    std::shared_ptr<late_streams::job> enqueue(dsp::stream_handle on, late_streams::job work)
    {
        require(on, "the default stream was used");
        longest_queue = std::max(longest_queue, on->queue->size() + 1);
        return streams.enqueue(*on->queue, std::move(work));
    }

    template <class T, class Release>
    std::shared_ptr<T> counted(T* resource, Release release)
    {
        resources++;
        return {resource, [this, release](T* held) {
                    const std::lock_guard lock(mutex);
                    release(held);
                    resources--;
                }};
    }

    std::map<const void*, mapping, std::greater<>> d_memories;
    std::map<const void*, std::size_t> d_pins;
};

// Never freed: blocks may be destroyed after this library's statics.
simulated_card& card()
{
    static auto* one = new simulated_card;
    return *one;
}

} // namespace

void limit_simulated_gpu(const simulated_limits& limits)
{
    const std::lock_guard lock(card().mutex);
    card().limits = limits;
}

std::size_t longest_simulated_queue()
{
    const std::lock_guard lock(card().mutex);
    return std::exchange(card().longest_queue, 0);
}

extern "C" void cudsp_simulate_gpu(unsigned seed)
{
    const std::lock_guard lock(card().mutex);
    card().streams.seed(seed);
    dsp::simulate(card());
}

extern "C" std::size_t cudsp_simulated_resources() { return card().resources; }

} // namespace gr::cudsp::testing
