// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <gr-cudsp/dsp/device.h>

#include <atomic>
#include <cstddef>
#include <memory>
#include <stdexcept>
#include <string>
#include <vector>

struct CUevent_st;

namespace gr::cudsp::dsp
{

using event_handle = CUevent_st*;

/// Memory and ordering on one device. Resources are smart pointers that release themselves,
/// and every failure is a std::runtime_error that names the device and the cause.
class runtime
{
public:
    virtual ~runtime() = default;

    virtual std::string model() = 0;

    /// Zeroed memory, aligned to at least 64 bytes.
    virtual std::shared_ptr<void> allocate(std::size_t bytes) = 0;

    /// A stream that does not wait for CUDA's default stream; null on the CPU.
    virtual std::shared_ptr<CUstream_st> make_stream() = 0;

    /// Enqueues a copy. Either side may be host memory.
    virtual void copy(void* to, const void* from, std::size_t bytes, stream_handle stream) = 0;

    /// Enqueues a write of a few KiB at most, a multiple of 4 bytes. `from` is read before
    /// this returns, and the write does not queue behind other streams' uploads.
    virtual void write(void* to, const void* from, std::size_t bytes, stream_handle stream) = 0;

    virtual void zero(void* memory, std::size_t bytes, stream_handle stream) = 0;

    /// Returns when the stream is idle. A long wait sleeps.
    virtual void wait(stream_handle stream) = 0;

    /// The address at which this device reads and writes `memory`; null if it cannot.
    virtual void* reach(const void* memory) = 0;
};

/// Which requests a GPU should fail as out of memory, or for `pinning` as unsupported.
enum class refusal { nothing, arrays, rings, pinned_memory, pinning };

/// What only a GPU has.
class gpu_runtime : public runtime
{
public:
    virtual bool is_idle(stream_handle stream) = 0;

    virtual std::shared_ptr<CUevent_st> make_event() = 0;

    /// Makes later work on `follower` wait for what is now enqueued on `leader`.
    virtual void order(stream_handle leader, stream_handle follower, event_handle event) = 0;

    /// Page-locks host memory for as long as the result lives; null if this system cannot pin
    /// such memory. Running out of it throws.
    virtual std::shared_ptr<void> pin(void* memory, std::size_t bytes) = 0;

    /// Memory in use on the card, by all programs.
    virtual std::size_t used_bytes() = 0;

    /// map_twice() takes multiples of this.
    virtual std::size_t page_bytes() = 0;

    /// Zeroed device memory that appears twice, back to back.
    virtual std::shared_ptr<void> map_twice(std::size_t bytes) = 0;

    /// For tests, which must not fill a card that others may be using.
    void refuse(refusal what) { d_refusal = what; }

protected:
    bool refuses(refusal what) const { return d_refusal == what; }

private:
    std::atomic<refusal> d_refusal{refusal::nothing};
};

runtime& runtime_of(const device& where);
gpu_runtime& gpu_runtime_of(const device& gpu);

/// One entry for each CUDA device number.
struct gpu_slot {
    gpu_runtime* runtime; ///< null if the card cannot be used
    std::string problem;
};

struct gpu_survey {
    std::vector<gpu_slot> slots;
    std::string problem; ///< why there are no slots
};

runtime& cpu_runtime();
gpu_survey survey_cuda();

/// Calls the factory that suits the device. A build without CUDA never refers to `cuda`, so
/// what it calls need not be linked.
template <class Cpu, class Cuda>
auto choose(const device& where, Cpu cpu, [[maybe_unused]] Cuda cuda) -> decltype(cpu())
{
    if constexpr (CUDSP_HAVE_CUDA) {
        if (where.is_gpu())
            return cuda();
    }
    return cpu();
}

} // namespace gr::cudsp::dsp
