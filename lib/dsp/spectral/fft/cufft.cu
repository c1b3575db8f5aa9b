// SPDX-License-Identifier: GPL-3.0-or-later
#include "device/card.h"
#include "device/cuda_call.cuh"
#include "dsp/spectral/fft/cufft_files.h"
#include "dsp/spectral/fft/fft_plan.h"

#include <dlfcn.h>

#include <map>

namespace gr::cudsp::dsp
{
namespace
{

/// The part of cuFFT that is used, which is thus not needed to build either.
struct cufft_calls {
    static constexpr int complex_to_complex = 0x29, forward = -1, inverse = 1, no_memory = 2;

    int (*create)(int* plan);
    int (*set_auto_allocation)(int plan, int is_on);
    int (*make_plan)(int plan, int size, int type, int batch, std::size_t* work_bytes);
    int (*set_work_area)(int plan, void* memory);
    int (*set_stream)(int plan, cudaStream_t stream);
    int (*execute)(int plan, const cf32* from, cf32* to, int direction);
    int (*destroy)(int plan);
};

cufft_calls open_cufft(std::size_t size)
{
    const auto refuse = [&](const std::string& cause) {
        throw unsuitable_device("an FFT of " + std::to_string(size) +
                                " points needs cuFFT. Install the CUDA Toolkit or pip's "
                                "nvidia-cufft, or name its file in CUDSP_CUFFT: " +
                                cause);
    };
    void* library = nullptr;
    std::string causes;
    for (const std::string& file : cufft_files(CUDART_VERSION / 1000)) {
        library = dlopen(file.c_str(), RTLD_NOW);
        if (library)
            break;
        causes.append(causes.empty() ? "" : "; ").append(dlerror());
    }
    if (!library)
        refuse(causes);
    const auto find = [&](auto& call, const char* symbol) {
        call = reinterpret_cast<std::decay_t<decltype(call)>>(dlsym(library, symbol));
        if (!call)
            refuse(dlerror());
    };
    cufft_calls calls{};
    find(calls.create, "cufftCreate");
    find(calls.set_auto_allocation, "cufftSetAutoAllocation");
    find(calls.make_plan, "cufftMakePlan1d");
    find(calls.set_work_area, "cufftSetWorkArea");
    find(calls.set_stream, "cufftSetStream");
    find(calls.execute, "cufftExecC2C");
    find(calls.destroy, "cufftDestroy");
    return calls;
}

class cufft final : public fft_library
{
public:
    cufft(std::size_t size, bool is_forward, const device& gpu)
        : d_calls(open_cufft(size)), d_device(gpu), d_size(size),
          d_direction(is_forward ? cufft_calls::forward : cufft_calls::inverse)
    {
        const gpu_scope scope(gpu.index());
        plan_for(1); // so that a size that it refuses is refused now
    }

    void run(const cf32* from, cf32* to, std::size_t frames, const queue& on) override
    {
        const gpu_scope scope(d_device.index());
        const plan& chosen = plan_for(frames);
        check(d_calls.set_work_area(*chosen.handle,
                                    d_work.reserve<char>(d_device, chosen.work_bytes + 1)));
        check(d_calls.set_stream(*chosen.handle, on.stream));
        check(d_calls.execute(*chosen.handle, from, to, d_direction));
    }

private:
    struct plan {
        std::shared_ptr<int> handle;
        std::size_t work_bytes = 0;
    };

    const plan& plan_for(std::size_t frames)
    {
        if (const auto known = d_plans.find(frames); known != d_plans.end())
            return known->second;
        int handle = 0;
        check(d_calls.create(&handle));
        plan made{{new int(handle), [destroy = d_calls.destroy](const int* owned) {
                       destroy(*owned);
                       delete owned;
                   }}};
        check(d_calls.set_auto_allocation(handle, 0));
        check(d_calls.make_plan(handle, int(d_size), cufft_calls::complex_to_complex,
                                int(frames), &made.work_bytes));
        // A plan loads kernels of its own. On a busy card, they can fault if they are launched
        // at once on a stream that does not wait for the default one.
        check_cuda(cudaDeviceSynchronize(), d_device.index(), "planning an FFT");
        return d_plans[frames] = made;
    }

    void check(int status) const
    {
        if (!status)
            return;
        const std::string message = d_device.name() + ": cuFFT failed with status " +
                                    std::to_string(status) + " on " + std::to_string(d_size) +
                                    " points";
        // When its kernels do not fit, it reports only an internal error.
        const std::size_t free_mib = card_of(d_device)->memory().free_bytes >> 20;
        if (status == cufft_calls::no_memory || free_mib < 256)
            throw out_of_memory(message + ": out of memory, with " + std::to_string(free_mib) +
                                " MiB free");
        throw std::runtime_error(message);
    }

    cufft_calls d_calls;
    device d_device;
    std::size_t d_size;
    int d_direction;
    std::map<std::size_t, plan> d_plans;
    scratch d_work; ///< freed first, which waits for the plans' work
};

} // namespace

std::unique_ptr<fft_library> make_cufft(std::size_t size, bool is_forward, const device& gpu)
{
    return std::make_unique<cufft>(size, is_forward, gpu);
}

} // namespace gr::cudsp::dsp
