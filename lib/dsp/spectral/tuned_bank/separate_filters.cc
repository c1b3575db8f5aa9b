// SPDX-License-Identifier: GPL-3.0-or-later
// For few channels and long filters: a filter for each, whose taps are moved up to its band.
#include <gr-cudsp/dsp/polyphase_filter.h>

#include "dsp/filter/designs.h"
#include "dsp/spectral/tuned_bank/kernels.h"

namespace gr::cudsp::dsp::tuned_bank
{
namespace
{

/// Each filter holds its own taps and past, so these bound the memory.
constexpr std::size_t most_filters = 4096, most_taps_in_all = 1 << 23;

class separate_filters final : public bank_method
{
    using cfloat = std::complex<float>;

public:
    static double cost(const bank_shape& shape)
    {
        if (shape.channels > most_filters || shape.channels * shape.taps > most_taps_in_all)
            return INFINITY;
        const auto taps = double(shape.taps), samples = double(shape.decimation);
        // A GPU's cost for each sample counts a filter's launches, in calls of a million
        // samples.
        const double one =
            shape.where.is_gpu()
                ? std::min(0.0006 * taps, (taps < 6800 ? 0.01 : 0.06) * samples) +
                      0.012 * samples + 0.012
                : std::min(0.08 * taps,
                           3 * std::max(1.0, std::pow(taps / 256, 0.23)) * samples) +
                      0.05 * samples + 4;
        return one * double(shape.channels);
    }

    separate_filters(const bank_shape& shape, const std::vector<float>& taps,
                     const std::vector<angle64>& steps)
        : d_shape(shape), d_taps(taps), d_steps(steps)
    {
        for (const angle64 step : steps)
            d_filters.emplace_back(shape.where, 1, shape.decimation, moved_taps(taps, step), 0,
                                   filter_method::quickest, shape.streams);
    }

    void tune(const std::vector<angle64>& steps, stream_handle stream) override
    {
        for (std::size_t channel = 0; channel < steps.size(); channel++) {
            if (steps[channel] == d_steps[channel])
                continue;
            d_filters[channel].set_taps(moved_taps(d_taps, steps[channel]), stream);
            d_steps[channel] = steps[channel];
        }
    }

    void restart(stream_view<cf32> past, std::size_t kept, stream_handle stream) override
    {
        const auto before = std::int64_t(kept);
        for (auto& filter : d_filters) {
            filter.reset(before, stream);
            past.in_runs(-before, kept, [&](const cf32* from, std::size_t, std::size_t run) {
                filter.process(reinterpret_cast<const cfloat*>(from), run, nullptr, 0, stream,
                               {past.ring_size(), 0});
            });
        }
    }

    void run(const bank_call& work, const queue& on) override
    {
        const auto mix = CUDSP_KERNEL(on.where, mix_bands);
        work.in_parts(rows_at_once(), [&](const bank_call& part) {
            const auto* input = reinterpret_cast<const cfloat*>(part.x.input + part.first);
            const row_pitches pitches{part.x.pitch, part.rows * part.channels};
            auto* bands = d_bands.reserve<cfloat>(on.where, pitches.output * part.streams);
            for (std::size_t channel = 0; channel < part.channels; channel++)
                d_filters[channel].process(input, part.rows * part.decimation,
                                           bands + channel * part.rows, part.rows, on.stream,
                                           pitches);
            mix(part, to_native(bands), on);
        });
    }

    std::size_t tile_rows() const override { return d_filters.back().batch(); }

private:
    /// On the CPU the input stays in the cache while the filters take turns, unless their past
    /// would then be most of what they copy. A GPU's parts only bound the memory.
    std::size_t rows_at_once() const
    {
        const std::size_t samples = d_shape.where.is_gpu()
                                        ? (1 << 26) / d_shape.channels
                                        : std::max<std::size_t>(1 << 14, 8 * d_shape.taps);
        return round_up(
            std::min(ceil_div(samples, d_shape.decimation),
                     ceil_div(std::size_t{1} << 23, d_shape.channels * d_shape.streams)),
            tile_rows());
    }

    bank_shape d_shape;
    std::vector<float> d_taps;
    std::vector<angle64> d_steps;
    std::vector<polyphase_filter<cfloat, cfloat>> d_filters;
    scratch d_bands;
};

} // namespace

const method_maker by_separate_filters = maker_of<separate_filters>;

} // namespace gr::cudsp::dsp::tuned_bank
