// SPDX-License-Identifier: GPL-3.0-or-later
#include "device/cuda_driver.cuh"
#include "device/launch.cuh"
#include "device/runtime.h"

#include <algorithm>
#include <chrono>
#include <cstdint>
#include <cstring>
#include <thread>

namespace gr::cudsp::dsp
{
namespace
{

/// Bytes that travel as a kernel's arguments, which may take 4 KiB in all.
struct parcel {
    static constexpr unsigned capacity = 512;
    std::uint32_t words[capacity];
};

__global__ void unpack(std::uint32_t* to, const __grid_constant__ parcel from)
{
    to[threadIdx.x] = from.words[threadIdx.x];
}

class cuda_gpu final : public gpu_runtime
{
public:
    explicit cuda_gpu(int index) : d_index(index) {}

    std::string model() override
    {
        cudaDeviceProp properties{};
        check(cudaGetDeviceProperties(&properties, d_index), "reading the card's name");
        return properties.name;
    }

    std::shared_ptr<void> allocate(std::size_t bytes) override
    {
        const gpu_scope scope(d_index);
        void* memory = nullptr;
        check(refuses(refusal::arrays) ? cudaErrorMemoryAllocation : cudaMalloc(&memory, bytes),
              allocating(bytes).c_str());
        auto owner = own(memory, cudaFree);
        zero_now(memory, bytes);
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

    void write(void* to, const void* from, std::size_t bytes, stream_handle stream) override
    {
        const queue on{device("cuda:" + std::to_string(d_index)), stream};
        for (std::size_t done = 0; done < bytes; done += sizeof(parcel)) {
            const std::size_t part = std::min(bytes - done, sizeof(parcel));
            parcel packed{};
            std::memcpy(packed.words, static_cast<const char*>(from) + done, part);
            launch(unpack, {1, static_cast<unsigned>(part / 4)}, on,
                   static_cast<std::uint32_t*>(to) + done / 4, packed);
        }
    }

    void zero(void* memory, std::size_t bytes, stream_handle stream) override
    {
        if (!bytes)
            return;
        const gpu_scope scope(d_index);
        check(cudaMemsetAsync(memory, 0, bytes, stream), "clearing memory");
    }

    // cudaStreamSynchronize spins for as long as it takes, and a blocking event adds tens of
    // microseconds to every call. So spin through an ordinary call, and sleep through more.
    void wait(stream_handle stream) override
    {
        using namespace std::chrono;
        const auto spin_until = steady_clock::now() + 2ms;
        while (!is_idle(stream)) {
            if (steady_clock::now() < spin_until)
                std::this_thread::yield();
            else
                std::this_thread::sleep_for(50us);
        }
    }

    bool is_idle(stream_handle stream) override
    {
        const gpu_scope scope(d_index);
        const cudaError_t status = cudaStreamQuery(stream);
        if (status != cudaErrorNotReady)
            check(status, "running");
        return status == cudaSuccess;
    }

    void* reach(const void* memory) override
    {
        const gpu_scope scope(d_index);
        cudaPointerAttributes found{};
        check(cudaPointerGetAttributes(&found, memory), "looking up a pointer");
        return found.type == cudaMemoryTypeUnregistered ? nullptr : found.devicePointer;
    }

    std::shared_ptr<CUevent_st> make_event() override
    {
        const gpu_scope scope(d_index);
        cudaEvent_t event = nullptr;
        check(cudaEventCreateWithFlags(&event, cudaEventDisableTiming), "creating an event");
        return own(event, cudaEventDestroy);
    }

    void order(stream_handle leader, stream_handle follower, event_handle event) override
    {
        const gpu_scope scope(d_index);
        check(cudaEventRecord(event, leader), "recording an event");
        check(cudaStreamWaitEvent(follower, event, 0), "waiting for an event");
    }

    std::shared_ptr<void> pin(void* memory, std::size_t bytes) override
    {
        const gpu_scope scope(d_index);
        const cudaError_t status =
            refuses(refusal::pinned_memory) ? cudaErrorMemoryAllocation
            : refuses(refusal::pinning)
                ? cudaErrorNotSupported
                : cudaHostRegister(memory, bytes, cudaHostRegisterPortable);
        if (status == cudaSuccess)
            return own(memory, cudaHostUnregister);
        if (status == cudaErrorMemoryAllocation)
            check(status,
                  ("pinning " + std::to_string(bytes) + " bytes of host memory").c_str());
        cudaGetLastError();
        return nullptr;
    }

    std::size_t used_bytes() override
    {
        const gpu_scope scope(d_index);
        std::size_t unused = 0, total = 0;
        check(cudaMemGetInfo(&unused, &total), "reading the free memory");
        return total - unused;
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
        step(refuses(refusal::rings) ? CUDA_ERROR_OUT_OF_MEMORY
                                     : driver().create(&pages, bytes, &kind, 0));
        // Once mapped, the pages live until they are unmapped.
        const auto handle = own(&pages, [](auto* held) { driver().release(*held); });
        for (; *mapped < 2; ++*mapped)
            step(driver().map(base + *mapped * bytes, bytes, 0, pages, 0));
        const CUmemAccessDesc access{kind.location, CU_MEM_ACCESS_FLAGS_PROT_READWRITE};
        step(driver().set_access(base, 2 * bytes, &access, 1));
        zero_now(owner.get(), bytes);
        return owner;
    }

private:
    void check(cudaError_t status, const char* doing) const
    {
        check_cuda(status, d_index, doing);
    }

    static std::string allocating(std::size_t bytes)
    {
        return "allocating " + std::to_string(bytes) + " bytes of device memory";
    }

    void zero_now(void* memory, std::size_t bytes)
    {
        zero(memory, bytes, cudaStreamPerThread);
        wait(cudaStreamPerThread);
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
};

std::string why_unusable(int index)
{
    const auto attribute = [index](CUdevice_attribute which) {
        int value = 0;
        check_driver(driver().attribute(&value, which, index), index, "querying the card");
        return value;
    };
    const int capability = 10 * attribute(CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MAJOR) +
                           attribute(CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MINOR);
    const int oldest_built = std::min({__CUDA_ARCH_LIST__}) / 10;
    const std::string card = "cuda:" + std::to_string(index);
    if (capability < oldest_built)
        return card + " is sm_" + std::to_string(capability) + " and this build starts at sm_" +
               std::to_string(oldest_built) + " (see CMAKE_CUDA_ARCHITECTURES)";
    if (!attribute(CU_DEVICE_ATTRIBUTE_VIRTUAL_MEMORY_MANAGEMENT_SUPPORTED))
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
    return std::string("CUDA reports: ") + cudaGetErrorString(status);
}

} // namespace

gpu_survey survey_cuda()
{
    int count = 0;
    const cudaError_t status = cudaGetDeviceCount(&count);
    if (status != cudaSuccess || count == 0)
        return {{}, why_no_cards(status == cudaSuccess ? cudaErrorNoDevice : status)};

    gpu_survey survey;
    for (int index = 0; index < count; index++) {
        const std::string problem = why_unusable(index);
        // Never freed: blocks may be destroyed after this library's statics.
        survey.slots.push_back({problem.empty() ? new cuda_gpu(index) : nullptr, problem});
    }
    return survey;
}

} // namespace gr::cudsp::dsp
