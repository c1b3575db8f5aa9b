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
    sum_directly(const call<Sample> work, const exact_filter<Tap> exact)
{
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
std::unique_ptr<tiled_kernel<Sample, Tap>> make_tiled(const bank<Tap>& filter,
                                                      const device& gpu)
{
    if (filter.up == 1 || filter.down > 3 * filter.up) {
        auto decimator = make_decimator<Sample>(filter, gpu);
        // The resampler needs windows that overlap, and at such rates only a few passes.
        const bool suits_resampler = filter.up > 1 && filter.tap_count >= 2 * filter.down &&
                                     filter.depth() <= longest_sum;
        if (decimator || !suits_resampler)
            return decimator;
    }
    if (filter.down > 1)
        return make_resampler<Sample>(filter, gpu);
    if (auto fastest = make_tensor_upsampler<Sample>(filter, gpu))
        return fastest;
    if constexpr (std::is_same_v<Tap, float>)
        if (auto faster = make_constant_upsampler<Sample>(filter, gpu))
            return faster;
    return make_upsampler<Sample>(filter, gpu);
}

template <class Sample, class Tap>
class cuda_kernel final : public kernel<Sample>
{
public:
    cuda_kernel(const bank<Tap>& filter, const device& gpu) : d_rates(filter)
    {
        const bool fits_tiles = std::max(filter.up, filter.down) <= most_tiled_rate;
        if (fits_tiles)
            d_tiled = make_tiled<Sample>(filter, gpu);
        if constexpr (std::is_same_v<Tap, float>)
            if (fits_tiles && !filter.is_repeatable)
                d_for_long_calls = make_tensor_decimator<Sample>(filter, gpu);
        std::vector<Tap> by_phase;
        for (int phase = 0; phase < filter.up; phase++)
            for (int k = 0; k < filter.depth(); k++)
                by_phase.push_back(filter.at(phase, k));
        d_taps = {gpu, by_phase};
    }

    void run(const call<Sample>& given, const queue& on) override
    {
        using sample = native<Sample>;
        const call<sample> work{
            {to_native(given.x.input), to_native(given.x.past), given.x.mask, given.x.position},
            given.inputs,
            to_native(given.output),
            given.outputs,
            given.origin,
            given.made};
        const exact_filter<native<Tap>> exact{d_rates, to_native(d_taps.data())};
        for (auto* tiled : {d_for_long_calls.get(), d_tiled.get()})
            if (tiled && tiled->run(work, exact, on))
                return;

        const unsigned sharers =
            std::min<std::size_t>(threads, next_power_of_two(d_rates.depth() / 16));
        const unsigned rows = threads / sharers;
        launch(
            sum_directly<sample, native<Tap>>,
            {unsigned(ceil_div(work.outputs, rows)), {sharers, rows}, threads * sizeof(sample)},
            on, work, exact);
    }

private:
    geometry d_rates;
    std::unique_ptr<tiled_kernel<Sample, Tap>> d_tiled, d_for_long_calls;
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
