// SPDX-License-Identifier: GPL-3.0-or-later
#include "dsp/spectral/convolution/fast_convolution.h"

#include <gr-cudsp/dsp/limits.h>
#include <gr-cudsp/dsp/transpose.h>

#include "dsp/spectral/convolution/kernels.h"
#include "dsp/spectral/fft/windowed_fft.h"

#include <map>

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
    if (gpu_tile_rows(size) > 1)
        return size < 1 << 18 ? 180 : 200;
    return size <= 1 << 20 ? 500 : 700;
}

struct tiling {
    std::size_t size = 0;
    unsigned lead = 0, per_tile = 0;
    double cost = INFINITY; ///< of a tile

    double cost_of_output() const { return cost / per_tile; }

    /// Real samples go two tiles at a time.
    double cost_of_call(std::int64_t outputs, unsigned tiles_per_frame) const
    {
        return double(round_up(ceil_div(outputs, per_tile), tiles_per_frame)) * cost;
    }
};

/// \param cost_of gives that of a tiling
template <class Cost>
tiling best_tiling(const geometry& filter, const device& where, const Cost& cost_of)
{
    tiling best;
    const unsigned lead = round_up(filter.tap_count - 1, 16); // tiles stay aligned
    for (std::size_t size =
             std::max(where.is_gpu() ? least_gpu_tile : 1024, next_power_of_two(lead + 1));
         size <= limits::fft_size; size *= 2) {
        const tiling tile{size, lead, unsigned(ceil_div(size - lead, filter.down)),
                          double(size) * cost_of_point(size, where)};
        // A larger size has to earn its memory, and the loss on small calls.
        if (!best.size || cost_of(tile) < 0.93 * cost_of(best))
            best = tile;
    }
    return best;
}

array<cf32> response_of(const std::vector<cf32>& taps, std::size_t size, const device& where)
{
    std::vector<cf32> scaled(size);
    for (std::size_t k = 0; k < taps.size(); k++)
        scaled[k] = taps[k] * (1 / float(size));
    array<cf32> padded(where, scaled);
    array<cf32> response(where, size);
    const auto stream = make_stream(where);
    windowed_fft transform(where, std::int64_t(size), true, false);
    transform.process(padded.data(), response.data(), 1, stream.get());
    if (const unsigned rows = where.is_gpu() ? gpu_tile_rows(size) : 1; rows > 1) {
        std::swap(padded, response);
        transpose<std::complex<float>> into_rows(where, rows, std::int64_t(size / rows));
        into_rows.process(reinterpret_cast<const std::complex<float>*>(padded.data()),
                          reinterpret_cast<std::complex<float>*>(response.data()), 1,
                          stream.get());
    }
    wait(where, stream.get());
    return response;
}

/// What FFTs of one size need.
struct transforms {
    transforms(const std::vector<cf32>& taps, std::size_t size, const device& where)
        : plan(where, size, true), response(response_of(taps, size, where))
    {
    }

    fft_plan plan;
    array<cf32> response;
};

template <class Sample>
class choosing_kernel final : public kernel<Sample>
{
public:
    template <class Tap>
    choosing_kernel(std::unique_ptr<kernel<Sample>> direct, double direct_cost,
                    const bank<Tap>& filter, const tiling& tile, const device& where)
        : d_direct(std::move(direct)), d_direct_cost(direct_cost), d_filter(filter),
          d_tile(tile), d_alarm(where, 1)
    {
        for (const Tap tap : filter.taps)
            d_taps.push_back(to_cf32(tap));
        transforms_of(tile, where);
    }

    void run(const call<Sample>& work, const queue& on) override
    {
        const auto cost_of = [&](const tiling& tile) {
            return tile.cost_of_call(work.outputs, overlap_save<Sample>::tiles_per_frame);
        };
        // A batch's rows may be much shorter than the FFT that suits a long stream.
        const tiling tile =
            work.streams > 1 ? best_tiling(d_filter, on.where, cost_of) : d_tile;
        if (double(work.outputs) * d_direct_cost < cost_of(tile))
            return d_direct->run(work, on);
        auto& [plan, response] = transforms_of(tile, on.where);
        const overlap_save<Sample> job{work.x,
                                       work.position(d_filter, 0),
                                       work.output,
                                       work.outputs,
                                       divisor(d_filter.down),
                                       unsigned(d_filter.tap_count),
                                       tile.lead,
                                       tile.per_tile,
                                       response.data(),
                                       work.streams,
                                       work.output_pitch};
        const auto convolve = CUDSP_KERNEL(on.where, overlap_save, <Sample>);
        convolve(plan, job, {d_alarm.data(), ++d_calls}, on);
    }

    void restart() override { d_direct->restart(); }

    std::size_t batch() const override
    {
        return std::size_t{d_tile.per_tile} * overlap_save<Sample>::tiles_per_frame;
    }

private:
    transforms& transforms_of(const tiling& tile, const device& where)
    {
        return d_transforms.try_emplace(tile.size, d_taps, tile.size, where).first->second;
    }

    std::unique_ptr<kernel<Sample>> d_direct;
    double d_direct_cost; ///< of an output
    geometry d_filter;
    tiling d_tile;
    std::vector<cf32> d_taps;
    std::map<std::size_t, transforms> d_transforms; ///< by their size
    array<unsigned> d_alarm;
    unsigned d_calls = 0;
};

} // namespace

template <class Sample, class Tap>
std::unique_ptr<kernel<Sample>> with_fast_convolution(std::unique_ptr<kernel<Sample>> direct,
                                                      const bank<Tap>& filter,
                                                      const device& where)
{
    const tiling tile =
        best_tiling(filter, where, [](const tiling& one) { return one.cost_of_output(); });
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
