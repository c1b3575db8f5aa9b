// SPDX-License-Identifier: GPL-3.0-or-later
#include <gr-cudsp/dsp/kernel_loading.h>

#include "device/card.h"
#include "device/cuda_call.cuh"
#include "device/cuda_driver.cuh"
#include "device/host_memory.h"

#include <algorithm>
#include <cstdint>
#include <cstring>
#include <fstream>
#include <mutex>
#include <thread>

namespace gr::cudsp::dsp
{
namespace
{

/// Bytes that travel as a kernel's arguments, which may take 4 KiB in all. Fewer launch sooner.
template <unsigned Words>
struct parcel {
    std::uint32_t words[Words];
};

template <unsigned Words>
__global__ void unpack(std::uint32_t* to, const __grid_constant__ parcel<Words> from)
{
    to[threadIdx.x] = from.words[threadIdx.x];
}

template <unsigned Words>
void send(void* to, const void* from, std::size_t bytes, int gpu, stream_handle stream)
{
    require_room_to_load(unpack<Words>, gpu);
    parcel<Words> packed{};
    std::memcpy(packed.words, from, bytes);
    unpack<<<1, bytes / 4, 0, stream>>>(static_cast<std::uint32_t*>(to), packed);
}

/// Loads only where this build has code that the card and its driver can run.
__global__ void probe() {}

class cuda_card final : public card
{
public:
    explicit cuda_card(int index) : d_index(index) {}

    std::string model() override
    {
        cudaDeviceProp properties{};
        check(cudaGetDeviceProperties(&properties, d_index), "reading the GPU's name");
        return properties.name;
    }

    std::string why_broken() override
    {
        const std::lock_guard lock(d_opening);
        if (d_setup)
            return "";
        try {
            const gpu_scope scope(d_index);
            cudaFuncAttributes unused{};
            check(cudaFuncGetAttributes(&unused, probe),
                  "loading this build's kernels (see CMAKE_CUDA_ARCHITECTURES)");
            d_setup = make_stream();
            return "";
        } catch (const std::runtime_error& failure) {
            return failure.what();
        }
    }

    std::shared_ptr<void> allocate(std::size_t bytes, const void* values) override
    {
        const gpu_scope scope(d_index);
        void* memory = nullptr;
        check(cudaMalloc(&memory, bytes), allocating(bytes).c_str());
        auto owner = own(memory, cudaFree);
        fill_now(memory, bytes, values);
        return owner;
    }

    std::shared_ptr<CUstream_st> make_stream() override
    {
        const gpu_scope scope(d_index);
        cudaStream_t stream = nullptr;
        check(cudaStreamCreateWithFlags(&stream, cudaStreamNonBlocking), "creating a stream");
        return own(stream, cudaStreamDestroy);
    }

    void copy(void* to, const void* from, std::size_t bytes, stream_handle stream) override
    {
        if (!bytes)
            return;
        const gpu_scope scope(d_index);
        check(cudaMemcpyAsync(to, from, bytes, cudaMemcpyDefault, stream), "copying");
    }

    void copy_all(const copy_batch& copies, stream_handle stream) override
    {
#if CUDART_VERSION >= 13000
        if (copies.to.size() > 1 && d_copies_in_batches) {
            const gpu_scope scope(d_index);
            cudaMemcpyAttributes attributes{};
            attributes.srcAccessOrder = cudaMemcpySrcAccessOrderStream;
            std::size_t applies_from = 0;
            return check(cudaMemcpyBatchAsync(copies.to.data(), copies.from.data(),
                                              copies.bytes.data(), copies.to.size(),
                                              &attributes, &applies_from, 1, stream),
                         "copying");
        }
#endif
        for (std::size_t i = 0; i < copies.to.size(); i++)
            copy(copies.to[i], copies.from[i], copies.bytes[i], stream);
    }

    void write(void* to, const void* from, std::size_t bytes, stream_handle stream) override
    {
        const gpu_scope scope(d_index);
        constexpr std::size_t small = 64, large = 512;
        for (std::size_t done = 0; done < bytes; done += 4 * large) {
            const std::size_t part = std::min(bytes - done, 4 * large);
            (part <= 4 * small ? send<small>
                               : send<large>)(static_cast<char*>(to) + done,
                                              static_cast<const char*>(from) + done, part,
                                              d_index, stream);
            check(cudaGetLastError(), "launching a kernel");
        }
    }

    void zero(void* memory, std::size_t bytes, stream_handle stream) override
    {
        if (!bytes)
            return;
        const gpu_scope scope(d_index);
        check(cudaMemsetAsync(memory, 0, bytes, stream), "clearing memory");
    }

    // A stream that others share may never be idle, but asking is quicker than an event.
    void wait(stream_handle stream) override
    {
        const gpu_scope scope(d_index);
        const auto deadline = clock::now() + std::chrono::microseconds(100);
        while (clock::now() < deadline)
            if (has_ended(cudaStreamQuery(stream)))
                return;
        const auto event = make_event(false);
        record(event.get(), stream);
        wait_for(event.get(), spin_through_a_call);
    }

    void* reach(const void* memory) override
    {
        const gpu_scope scope(d_index);
        cudaPointerAttributes found{};
        check(cudaPointerGetAttributes(&found, memory), "looking up a pointer");
        return found.type == cudaMemoryTypeUnregistered ? nullptr : found.devicePointer;
    }

    std::shared_ptr<CUevent_st> make_event(bool timed) override
    {
        const gpu_scope scope(d_index);
        cudaEvent_t event = nullptr;
        check(cudaEventCreateWithFlags(&event, timed ? 0 : cudaEventDisableTiming),
              "creating an event");
        return own(event, cudaEventDestroy);
    }

    void record(event_handle event, stream_handle stream) override
    {
        const gpu_scope scope(d_index);
        check(cudaEventRecord(event, stream), "recording an event");
    }

    void stream_wait(stream_handle stream, event_handle event) override
    {
        const gpu_scope scope(d_index);
        check(cudaStreamWaitEvent(stream, event, 0), "waiting for an event");
    }

    bool is_done(event_handle event) override
    {
        const gpu_scope scope(d_index);
        return has_ended(cudaEventQuery(event));
    }

    // cudaEventSynchronize spins for as long as it takes, or with a blocking event adds tens of
    // microseconds to every call.
    void wait_for(event_handle event, std::chrono::microseconds spin) override
    {
        const auto deadline = clock::now() + spin;
        while (!is_done(event)) {
            if (clock::now() < deadline)
                std::this_thread::yield();
            else
                std::this_thread::sleep_for(std::chrono::microseconds(50));
        }
    }

    double seconds_between(event_handle first, event_handle last) override
    {
        const gpu_scope scope(d_index);
        float milliseconds = 0;
        check(cudaEventElapsedTime(&milliseconds, first, last), "reading a call's time");
        return milliseconds * 1e-3;
    }

    std::shared_ptr<void> pin(void* memory, std::size_t bytes) override
    {
        const gpu_scope scope(d_index);
        if (cudaHostRegister(memory, bytes, cudaHostRegisterPortable) == cudaSuccess)
            return own(memory, cudaHostUnregister);
        cudaGetLastError();
        return nullptr;
    }

    memory_state memory() override
    {
        const gpu_scope scope(d_index);
        memory_state state{};
        check(cudaMemGetInfo(&state.free_bytes, &state.total_bytes), "reading the free memory");
        // An integrated GPU uses the host's memory, and CUDA counts the page cache as taken.
        if (attribute(d_index, CU_DEVICE_ATTRIBUTE_INTEGRATED)) {
            std::ifstream meminfo("/proc/meminfo");
            state.free_bytes = std::max(
                state.free_bytes, std::min(available_host_bytes(meminfo), state.total_bytes));
        }
        return state;
    }

    std::size_t page_bytes() override
    {
        const gpu_scope scope(d_index);
        const CUmemAllocationProp kind = page_kind();
        std::size_t bytes = 0;
        check_driver(driver().granularity(&bytes, &kind, CU_MEM_ALLOC_GRANULARITY_MINIMUM),
                     d_index, "reading the page size");
        return bytes;
    }

    std::shared_ptr<void> map_twice(std::size_t bytes) override
    {
        const gpu_scope scope(d_index);
        const auto step = [&](CUresult status) {
            check_driver(status, d_index, allocating(bytes).c_str());
        };
        CUdeviceptr base = 0;
        step(driver().reserve(&base, 2 * bytes, 0, 0, 0));
        auto mapped = std::make_shared<int>(0);
        auto owner = own(reinterpret_cast<void*>(base), [=](void*) {
            for (int view = 0; view < *mapped; view++)
                driver().unmap(base + view * bytes, bytes);
            driver().unreserve(base, 2 * bytes);
        });

        const CUmemAllocationProp kind = page_kind();
        CUmemGenericAllocationHandle pages = 0;
        step(driver().create(&pages, bytes, &kind, 0));
        // Once mapped, the pages live until they are unmapped.
        const auto handle = own(&pages, [](auto* held) { driver().release(*held); });
        for (; *mapped < 2; ++*mapped)
            step(driver().map(base + *mapped * bytes, bytes, 0, pages, 0));
        const CUmemAccessDesc access{kind.location, CU_MEM_ACCESS_FLAGS_PROT_READWRITE};
        step(driver().set_access(base, 2 * bytes, &access, 1));
        fill_now(owner.get(), bytes, nullptr);
        return owner;
    }

private:
    using clock = std::chrono::steady_clock;

    void check(cudaError_t status, const char* doing) const
    {
        check_cuda(status, d_index, doing);
    }

    static std::string allocating(std::size_t bytes)
    {
        return "allocating " + std::to_string(bytes) + " bytes of device memory";
    }

    bool has_ended(cudaError_t status) const
    {
        if (status != cudaErrorNotReady)
            check(status, "running");
        return status == cudaSuccess;
    }

    // Not on the default stream, which other libraries may keep busy.
    void fill_now(void* memory, std::size_t bytes, const void* values)
    {
        if (const std::string problem = why_broken(); !problem.empty())
            throw std::runtime_error(problem);
        if (values)
            copy(memory, values, bytes, d_setup.get());
        else
            zero(memory, bytes, d_setup.get());
        wait(d_setup.get());
    }

    CUmemAllocationProp page_kind() const
    {
        CUmemAllocationProp kind{};
        kind.type = CU_MEM_ALLOCATION_TYPE_PINNED;
        kind.location.type = CU_MEM_LOCATION_TYPE_DEVICE;
        kind.location.id = d_index;
        return kind;
    }

    template <class T, class Release>
    std::shared_ptr<T> own(T* resource, Release release) const
    {
        return {resource, [gpu = d_index, release](T* held) {
                    try {
                        const gpu_scope scope(gpu);
                        release(held);
                        cudaGetLastError();
                    } catch (const std::runtime_error&) {
                        // The GPU has failed or CUDA has shut down, taking the resource along.
                    }
                }};
    }

    int d_index;
    // Batches take the host's own addresses of pinned memory, which WSL2 does not offer.
    bool d_copies_in_batches =
        attribute(d_index, CU_DEVICE_ATTRIBUTE_CAN_USE_HOST_POINTER_FOR_REGISTERED_MEM);
    std::mutex d_opening;
    std::shared_ptr<CUstream_st> d_setup;
};

std::string why_unusable(int index)
{
    const int capability = compute_capability(index);
    const int oldest_built = std::min({__CUDA_ARCH_LIST__}) / 10;
    const std::string card = "cuda:" + std::to_string(index);
    if (capability < oldest_built)
        return card + " is sm_" + std::to_string(capability) + " and this build starts at sm_" +
               std::to_string(oldest_built) + " (see CMAKE_CUDA_ARCHITECTURES)";
    if (!attribute(index, CU_DEVICE_ATTRIBUTE_VIRTUAL_MEMORY_MANAGEMENT_SUPPORTED))
        return card + " has no virtual memory management";
    return "";
}

std::string why_no_cards(cudaError_t status)
{
    int driver_version = 0;
    cudaDriverGetVersion(&driver_version);
    cudaGetLastError();
    if (driver_version == 0)
        return "no NVIDIA driver is installed";
    const char* hint = ", as it does after fork() of a process that has used it";
    return std::string("CUDA reports: ") + cudaGetErrorString(status) +
           (status == cudaErrorInitializationError ? hint : "");
}

} // namespace

card_survey survey_cuda()
{
    int count = 0;
    const cudaError_t status = cudaGetDeviceCount(&count);
    if (status != cudaSuccess || count == 0)
        return {{}, why_no_cards(status == cudaSuccess ? cudaErrorNoDevice : status)};

    card_survey survey;
    for (int index = 0; index < count; index++) {
        const std::string problem = why_unusable(index);
        // Never freed: blocks may be destroyed after this library's statics.
        survey.slots.push_back({problem.empty() ? new cuda_card(index) : nullptr, problem});
    }
    return survey;
}

} // namespace gr::cudsp::dsp
