// SPDX-License-Identifier: GPL-3.0-or-later
#include "dsp/spectral/convolution/fast_convolution.h"

#include <gr-cudsp/dsp/limits.h>

#include "dsp/spectral/convolution/kernels.h"
#include "dsp/spectral/fft/windowed_fft.h"

namespace gr::cudsp::dsp::polyphase
{
namespace
{

/// The time for a point's two transforms, in that of the direct form for one real tap on one
/// complex sample. The figures are from an H100 and an AVX2 core.
double cost_of_point(std::size_t size, const device& where)
{
    if (!where.is_gpu())
        return 36 * std::max(1.0, std::pow(double(size) / 2048, 0.23));
    if (fft_plan::suits_kernels(size))
        return size <= 4096 ? 64 : 85;
    return size <= 1 << 20 ? 500 : 700;
}

struct tiling {
    std::size_t size = 0;
    unsigned lead = 0, per_tile = 0;
    double cost = INFINITY; ///< of a tile

    double cost_of_output() const { return cost / per_tile; }
};

tiling best_tiling(const geometry& filter, const device& where)
{
    tiling best;
    const unsigned lead = round_up(filter.tap_count - 1, 16); // tiles stay aligned
    for (std::size_t size =
             std::max(where.is_gpu() ? least_gpu_tile : 1024, next_power_of_two(lead + 1));
         size <= limits::fft_size; size *= 2) {
        const tiling tile{size, lead, unsigned(ceil_div(size - lead, filter.down)),
                          double(size) * cost_of_point(size, where)};
        // A larger size has to earn its memory, and the loss on small calls.
        if (tile.cost_of_output() < 0.93 * best.cost_of_output())
            best = tile;
    }
    return best;
}

template <class Tap>
array<cf32> response_of(const std::vector<Tap>& taps, std::size_t size, const device& where)
{
    std::vector<cf32> scaled(size);
    for (std::size_t k = 0; k < taps.size(); k++)
        scaled[k] = to_cf32(to_native(taps[k])) * (1 / float(size));
    const array<cf32> padded(where, scaled);
    array<cf32> response(where, size);
    const auto stream = make_stream(where);
    windowed_fft transform(where, std::int64_t(size), true, false);
    transform.process(padded.data(), response.data(), 1, stream.get());
    wait(where, stream.get());
    return response;
}

template <class Sample>
class choosing_kernel final : public kernel<Sample>
{
    using sample = native<Sample>;

public:
    template <class Tap>
    choosing_kernel(std::unique_ptr<kernel<Sample>> direct, double direct_cost,
                    const bank<Tap>& filter, const tiling& tile, const device& where)
        : d_direct(std::move(direct)), d_direct_cost(direct_cost), d_filter(filter),
          d_tile(tile), d_plan(where, tile.size, true),
          d_response(response_of(filter.taps, tile.size, where)), d_alarm(where, 1)
    {
    }

    void run(const call<Sample>& work, const queue& on) override
    {
        const overlap_save<sample> job{to_native(work.x),
                                       work.position(d_filter, 0),
                                       to_native(work.output),
                                       work.outputs,
                                       divisor(d_filter.down),
                                       unsigned(d_filter.tap_count),
                                       d_tile.lead,
                                       d_tile.per_tile,
                                       d_response.data(),
                                       work.streams,
                                       work.output_pitch};
        if (double(work.outputs) * d_direct_cost <
            double(job.frames() * job.tiles_per_frame) * d_tile.cost)
            return d_direct->run(work, on);
        const auto convolve = choose(
            on.where, [] { return &overlap_save_cpu<sample>; },
            [] { return &overlap_save_cuda<sample>; });
        convolve(d_plan, job, {d_alarm.data(), ++d_calls}, on);
    }

    std::size_t batch() const override
    {
        return std::size_t{d_tile.per_tile} * overlap_save<sample>::tiles_per_frame;
    }

private:
    std::unique_ptr<kernel<Sample>> d_direct;
    double d_direct_cost; ///< of an output
    geometry d_filter;
    tiling d_tile;
    fft_plan d_plan;
    array<cf32> d_response;
    array<unsigned> d_alarm;
    unsigned d_calls = 0;
};

} // namespace

template <class Sample, class Tap>
std::unique_ptr<kernel<Sample>> with_fast_convolution(std::unique_ptr<kernel<Sample>> direct,
                                                      const bank<Tap>& filter,
                                                      const device& where)
{
    const tiling tile = best_tiling(filter, where);
    const double direct_cost = filter.tap_count * parts_of<Tap>;
    if (direct_cost < tile.cost_of_output())
        return direct;
    return std::make_unique<choosing_kernel<Sample>>(std::move(direct), direct_cost, filter,
                                                     tile, where);
}

// NOLINTBEGIN(bugprone-macro-parentheses): the arguments are types
#define INSTANTIATE(Sample, Tap)                                                               \
    template std::unique_ptr<kernel<Sample>> with_fast_convolution(                            \
        std::unique_ptr<kernel<Sample>>, const bank<Tap>&, const device&);
// NOLINTEND(bugprone-macro-parentheses)
CUDSP_FOR_FILTER_TYPES(INSTANTIATE)

} // namespace gr::cudsp::dsp::polyphase
