// SPDX-License-Identifier: GPL-3.0-or-later
#include "dsp/filter/polyphase/device_filter.cuh"

namespace gr::cudsp::dsp::polyphase
{
namespace
{
namespace direct
{

constexpr int threads = 256;

/// The tiled kernels count a tile's samples in an int.
constexpr int most_tiled_rate = 1 << 16;

/// blockDim.x threads, a power of two, share each output.
template <class Sample, class Tap>
__global__ void __launch_bounds__(threads)
    sum_directly(const call<Sample> all, const exact_filter<Tap> exact)
{
    const call<Sample> work = all.of_stream(blockIdx.z);
    const std::int64_t index = std::int64_t{blockIdx.x} * blockDim.y + threadIdx.y;
    Sample* parts = dynamic_shared<Sample>() + threadIdx.y * blockDim.x;
    Sample sum =
        index < work.outputs ? exact.sum(work, index, threadIdx.x, blockDim.x) : Sample{};
    for (unsigned half = blockDim.x / 2; half; half /= 2) {
        if (threadIdx.x / half == 1)
            parts[threadIdx.x] = sum;
        __syncthreads();
        if (threadIdx.x < half)
            sum = sum + parts[threadIdx.x + half];
    }
    if (threadIdx.x == 0 && index < work.outputs)
        work.output[index] = sum;
}

template <class Sample, class Tap>
using tiled_kernels = std::vector<std::unique_ptr<tiled_kernel<Sample, Tap>>>;

/// The quickest first.
template <class Sample, class Tap>
tiled_kernels<Sample, Tap> make_tiled(const bank<Tap>& filter, const device& gpu)
{
    tiled_kernels<Sample, Tap> all;
    const auto add = [&](std::unique_ptr<tiled_kernel<Sample, Tap>> one) {
        return one && all.emplace_back(std::move(one));
    };
    if (std::max(filter.up, filter.down) > most_tiled_rate)
        return all;
    if constexpr (std::is_same_v<Tap, float>)
        if (!filter.is_repeatable)
            add(make_tensor_decimator<Sample>(filter, gpu));
    if (filter.up == 1 || filter.down > 3 * filter.up) {
        // The resampler needs windows that overlap, and at such rates only a few passes.
        const bool suits_resampler = filter.up > 1 && filter.tap_count >= 2 * filter.down &&
                                     filter.depth() <= longest_sum;
        if (add(make_decimator<Sample>(filter, gpu)) || !suits_resampler)
            return all;
    }
    if (filter.down > 1) {
        add(make_resampler<Sample>(filter, gpu));
        return all;
    }
    bool has_quicker = add(make_tensor_upsampler<Sample>(filter, gpu));
    if constexpr (std::is_same_v<Tap, float>)
        has_quicker = has_quicker || add(make_constant_upsampler<Sample>(filter, gpu));
    if (!has_quicker || filter.streams > 1) // whose rows may be too short for their tiles
        add(make_upsampler<Sample>(filter, gpu));
    return all;
}

template <class Sample, class Tap>
class cuda_kernel final : public kernel<Sample>
{
public:
    cuda_kernel(const bank<Tap>& filter, const device& gpu)
        : d_rates(filter), d_tiled(make_tiled<Sample>(filter, gpu))
    {
        std::vector<Tap> by_phase;
        for (int phase = 0; phase < filter.up; phase++)
            for (int k = 0; k < filter.depth(); k++)
                by_phase.push_back(filter.at(phase, k));
        d_taps = {gpu, by_phase};
    }

    void run(const call<Sample>& work, const queue& on) override
    {
        const exact_filter<Tap> exact{d_rates, d_taps.data()};
        for (const auto& tiled : d_tiled)
            if (tiled->run(work, exact, on))
                return;

        const unsigned sharers =
            std::min<std::size_t>(threads, next_power_of_two(d_rates.depth() / 16));
        const unsigned rows = even_share(work.outputs, threads / sharers);
        launch_streams(
            sum_directly<Sample, Tap>,
            {unsigned(ceil_div(work.outputs, rows)), {sharers, rows}, threads * sizeof(Sample)},
            on, work, exact);
    }

private:
    geometry d_rates;
    tiled_kernels<Sample, Tap> d_tiled;
    array<Tap> d_taps;
};

} // namespace direct
} // namespace

template <class Sample, class Tap>
std::unique_ptr<kernel<Sample>> make_cuda_kernel(const bank<Tap>& filter, const device& gpu)
{
    return std::make_unique<direct::cuda_kernel<Sample, Tap>>(filter, gpu);
}

#define INSTANTIATE(Sample, Tap)                                                               \
    template std::unique_ptr<kernel<Sample>> make_cuda_kernel<Sample>(const bank<Tap>&,        \
                                                                      const device&);
CUDSP_FOR_FILTER_TYPES(INSTANTIATE)
#undef INSTANTIATE

} // namespace gr::cudsp::dsp::polyphase
