// SPDX-License-Identifier: GPL-3.0-or-later
#include <gr-cudsp/dsp/device.h>

#include "device/cuda_call.cuh"
#include "device/cuda_driver.cuh"

#include <stdexcept>
#include <string>
#include <utility>

namespace gr::cudsp::dsp
{
namespace
{

[[noreturn]] void fail(int gpu, const char* doing, const char* reason, bool lacks_memory)
{
    const std::string message = "cuda:" + std::to_string(gpu) + ": " + doing + ": " + reason;
    if (lacks_memory)
        throw out_of_memory(message);
    throw std::runtime_error(message);
}

// The context is restored, not the device number: cudaSetDevice(0) on a thread that had none
// would take memory on a card that nobody asked for.
CUcontext enter(int gpu)
{
    // Scopes nest three deep around a launch, and selecting costs a part of a launch each time.
    thread_local std::pair<int, CUcontext> last_selected{-1, nullptr};
    CUcontext previous = nullptr;
    driver().current_context(&previous);
    if (previous && last_selected == std::pair{gpu, previous})
        return nullptr;
    check_cuda(cudaSetDevice(gpu), gpu, "selecting the GPU");
    last_selected.first = gpu;
    driver().current_context(&last_selected.second);
    return previous;
}

void leave(CUcontext previous)
{
    if (previous)
        driver().set_context(previous);
}

template <class Function>
void look_up(Function& function, const char* name)
{
    void* address = nullptr;
#if CUDART_VERSION >= 12050
    cudaGetDriverEntryPointByVersion(name, &address, 12000, cudaEnableDefault, nullptr);
#else
    cudaGetDriverEntryPoint(name, &address, cudaEnableDefault, nullptr);
#endif
    if (!address)
        throw std::runtime_error(std::string("the NVIDIA driver lacks ") + name);
    function = reinterpret_cast<Function>(address);
}

} // namespace

const cuda_driver& driver()
{
    static const cuda_driver calls = [] {
        cuda_driver found{};
        look_up(found.error_string, "cuGetErrorString");
        look_up(found.attribute, "cuDeviceGetAttribute");
        look_up(found.current_context, "cuCtxGetCurrent");
        look_up(found.set_context, "cuCtxSetCurrent");
        look_up(found.granularity, "cuMemGetAllocationGranularity");
        look_up(found.create, "cuMemCreate");
        look_up(found.release, "cuMemRelease");
        look_up(found.reserve, "cuMemAddressReserve");
        look_up(found.unreserve, "cuMemAddressFree");
        look_up(found.map, "cuMemMap");
        look_up(found.unmap, "cuMemUnmap");
        look_up(found.set_access, "cuMemSetAccess");
        return found;
    }();
    return calls;
}

void check_cuda(cudaError_t status, int gpu, const char* doing)
{
    if (status == cudaSuccess)
        return;
    cudaGetLastError(); // or this thread's next launch would be blamed for it
    fail(gpu, doing, cudaGetErrorString(status), status == cudaErrorMemoryAllocation);
}

void check_driver(CUresult status, int gpu, const char* doing)
{
    if (status == CUDA_SUCCESS)
        return;
    const char* reason = nullptr;
    driver().error_string(status, &reason);
    fail(gpu, doing, reason ? reason : "unknown driver error",
         status == CUDA_ERROR_OUT_OF_MEMORY);
}

int attribute(int gpu, CUdevice_attribute which)
{
    int value = 0;
    check_driver(driver().attribute(&value, which, gpu), gpu, "querying the GPU");
    return value;
}

int compute_capability(int gpu)
{
    return 10 * attribute(gpu, CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MAJOR) +
           attribute(gpu, CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MINOR);
}

gpu_scope::gpu_scope(int gpu) : d_previous(enter(gpu)) {}
gpu_scope::~gpu_scope() { leave(d_previous); }

device_scope::device_scope(const device& where)
    : d_previous(where.is_gpu() ? enter(where.index()) : nullptr)
{
}

device_scope::~device_scope() { leave(static_cast<CUcontext>(d_previous)); }

} // namespace gr::cudsp::dsp
