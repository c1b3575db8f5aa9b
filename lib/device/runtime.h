// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <gr-cudsp/dsp/device.h>

#include <cstddef>

namespace gr::cudsp::dsp
{

/// Memory and ordering on one device. Resources are smart pointers that release themselves,
/// and every failure is a std::runtime_error that names the device and the cause.
class runtime
{
public:
    virtual ~runtime() = default;

    virtual std::string model() = 0;

    /// Memory aligned to at least 64 bytes, holding `values`, or zeros if that is null.
    virtual std::shared_ptr<void> allocate(std::size_t bytes, const void* values = nullptr) = 0;

    /// A stream that does not wait for CUDA's default stream; null on the CPU.
    virtual std::shared_ptr<CUstream_st> make_stream() = 0;

    /// Enqueues a copy. Either side may be host memory.
    virtual void copy(void* to, const void* from, std::size_t bytes, stream_handle stream) = 0;

    /// Enqueues a write of a few KiB at most, a multiple of 4 bytes. `from` is read before
    /// this returns, and the write does not queue behind other streams' uploads.
    virtual void write(void* to, const void* from, std::size_t bytes, stream_handle stream) = 0;

    virtual void zero(void* memory, std::size_t bytes, stream_handle stream) = 0;

    /// Waits for what is on the stream now, however busy others keep it. A long wait sleeps.
    virtual void wait(stream_handle stream) = 0;

    /// The address at which this device reads and writes `memory`; null if it cannot.
    virtual void* reach(const void* memory) = 0;
};

CUDSP_API runtime& runtime_of(const device& where);
runtime& cpu_runtime();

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

/// The function name_cpu or name_cuda, whichever suits the device. Template arguments follow
/// the name, as in CUDSP_KERNEL(where, scan, <Rule>).
#if CUDSP_HAVE_CUDA
#define CUDSP_KERNEL(where, name, ...)                                                         \
    ((where).is_gpu() ? &name##_cuda __VA_ARGS__ : &name##_cpu __VA_ARGS__)
#else // the + gives the address of a template its type
#define CUDSP_KERNEL(where, name, ...) ((void)(where), +&name##_cpu __VA_ARGS__)
#endif

} // namespace gr::cudsp::dsp
