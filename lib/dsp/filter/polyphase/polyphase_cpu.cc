// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/arithmetic.h"
#include "dsp/filter/polyphase/band_matrix.h"
#include "dsp/filter/polyphase/cpu_loops.h"
#include "dsp/turn_square.h"

namespace gr::cudsp::dsp::polyphase
{
namespace
{

template <class T>
auto as_floats(T* samples)
{
    return reinterpret_cast<std::conditional_t<std::is_const_v<T>, const float*, float*>>(
        samples);
}

cf32 times_j(cf32 value) { return {-value.im, value.re}; }

/// A dot product for each output. It suits any shape, and is best where outputs are far apart.
template <class Sample, class Tap>
class dot_filter final : public kernel<Sample>
{
public:
    explicit dot_filter(const bank<Tap>& filter)
        : d_rates(filter), d_reach(filter.depth() + widest_vector),
          d_plane(widest_vector + std::size_t(filter.up) * filter.depth() * parts),
          d_taps(d_plane * parts_of<Tap>), d_batch(periods_for(batch_inputs)),
          d_first_batch(std::min(d_batch, periods_for(d_reach))),
          d_scratch(d_reach + d_batch * filter.down)
    {
        for (int phase = 0; phase < filter.up; phase++)
            for (int i = 0; i < filter.depth() * parts; i++) {
                const Tap tap = filter.at(phase, i / parts);
                for (int plane = 0; plane < parts_of<Tap>; plane++)
                    d_taps[plane * d_plane + taps_end(phase) - 1 - i] = as_floats(&tap)[plane];
            }
    }

    void run(const call<Sample>& all, const queue&) override
    {
        for_each_stream(all, [this](const call<Sample>& work) {
            for (std::int64_t first = 0, periods = d_first_batch; first < work.outputs;
                 periods = d_batch) {
                const std::int64_t stop = std::min(work.outputs, first + periods * d_rates.up);
                run_batch(work, first, stop);
                first = stop;
            }
        });
    }

private:
    static constexpr int parts = parts_of<Sample>;
    static constexpr int batch_inputs = 1 << 13;

    std::int64_t periods_for(std::int64_t inputs) const
    {
        return round_up(ceil_div(inputs, d_rates.down), dot_group);
    }

    std::size_t taps_end(int phase) const
    {
        return widest_vector + std::size_t(phase + 1) * d_rates.depth() * parts;
    }

    void run_batch(const call<Sample>& work, std::int64_t first, std::int64_t end)
    {
        const std::int64_t oldest = d_rates.newest(work.position(d_rates, first)) + 1 - d_reach;
        const std::int64_t last = d_rates.newest(work.position(d_rates, end - 1));
        const Sample* x = work.x.contiguous(oldest, last + 1 - oldest, d_scratch.data());

        for (std::int64_t index = first; index < std::min(end, first + d_rates.up); index++) {
            const std::int64_t position = work.position(d_rates, index);
            const std::int64_t newest = d_rates.newest(position);
            const int phase = position - newest * d_rates.up;
            dot_products({d_taps.data() + taps_end(phase), parts_of<Tap> == 2 ? d_plane : 0,
                          as_floats(x + (newest + 1 - oldest)), d_rates.length(phase) * parts,
                          parts, as_floats(work.output + index),
                          std::size_t(ceil_div(end - index, d_rates.up)),
                          std::size_t(d_rates.down) * parts, std::size_t(d_rates.up) * parts});
        }
    }

    geometry d_rates;
    std::int64_t d_reach;
    std::size_t d_plane;
    std::vector<float> d_taps;  ///< [real, imaginary][phase][oldest first][once for each part]
    std::int64_t d_batch;       ///< in periods
    std::int64_t d_first_batch; ///< short, because what reaches into the past is copied
    std::vector<Sample> d_scratch;
};

/// The band matrix, on input dealt into rows so that a vector holds one input of many cycles.
/// A complex tap is two real ones: on the sample, and on a copy of it times j.
template <class Sample, class Tap>
class band_filter final : public kernel<Sample>
{
public:
    band_filter(const band_shape& band, const bank<Tap>& filter)
        : d_rates(filter), d_band(band),
          d_span(band.first(band.groups - 1) - band.first(0) + band.width),
          d_tile(round_up(
              std::max(1, tile_floats / parts / std::max(band.inputs, band.outputs)), step)),
          d_pitch(d_tile + ceil_div(d_span, band.inputs)),
          d_rows(std::size_t(planes) * band.inputs * d_pitch),
          d_scratch(std::size_t(d_tile) * band.inputs + d_span),
          d_padded(std::size_t(d_tile) * band.groups * band_group)
    {
        const std::vector<Tap> taps = band_taps(band, filter);
        for (std::size_t i = 0; i < taps.size(); i += band_group)
            for (int plane = 0; plane < planes; plane++)
                for (int column = 0; column < band_group; column++)
                    d_taps.push_back(as_floats(&taps[i + column])[plane]);
        for (int j = 0; j < d_span; j++)
            for (int plane = 0; plane < planes; plane++)
                d_offsets.push_back(
                    ((plane * band.inputs + j % band.inputs) * d_pitch + j / band.inputs) *
                    parts);
        for (int output = 0; output < band.groups * band_group; output++) {
            const int phase = std::int64_t{output} * filter.down % filter.up;
            const int end = band.newest(output) + 1 - band.first(output / band_group);
            const int length = filter.length(phase);
            d_true_taps.push_back({(end - length) * planes, length * planes});
        }
    }

    void restart() override { d_periods_made = 0; }

    void run(const call<Sample>& work, const queue&) override
    {
        // Cycles lie at fixed places in the stream, so that a long sum is always split alike.
        const std::int64_t origin = work.origin - std::int64_t{d_periods_made} * d_rates.down;
        const int made = work.made + d_periods_made * d_rates.up;
        d_periods_made = (made + work.outputs) % d_band.outputs / d_rates.up;
        for_each_stream(work, [&](const call<Sample>& one) { run_cycles(one, origin, made); });
    }

private:
    static constexpr int parts = parts_of<Sample>, planes = parts_of<Tap>;
    static constexpr int step = band_step / parts;
    static constexpr int side = 4 / parts; // samples in a short vector
    static constexpr int tile_floats = 3
                                       << 10; // input and output stay in the first-level cache

    void run_cycles(const call<Sample>& work, std::int64_t origin, int made)
    {
        const std::int64_t cycles = ceil_div(made + work.outputs, d_band.outputs);
        for (std::int64_t cycle = 0; cycle < cycles; cycle += d_tile) {
            const int count = std::min<std::int64_t>(d_tile, cycles - cycle);
            deal(work, origin + cycle * d_band.inputs + d_band.first(0), count);

            const std::int64_t start = cycle * d_band.outputs - made;
            const std::int64_t stop = start + std::int64_t{count} * d_band.outputs;
            const std::int64_t first = std::max<std::int64_t>(start, 0);
            const std::int64_t end = std::min(stop, work.outputs);
            const bool whole =
                first == start && end == stop && d_band.outputs % band_group == 0;
            const int pitch = d_band.groups * band_group;
            multiply(whole ? work.output + start : d_padded.data(), count);
            for (std::int64_t i = first, run = 0; !whole && i < end; i += run) {
                const int row = (i - start) / d_band.outputs,
                          column = (i - start) % d_band.outputs;
                run = pitch == d_band.outputs
                          ? end - i
                          : std::min<std::int64_t>(end - i, d_band.outputs - column);
                std::copy_n(&d_padded[row * pitch + column], run, work.output + i);
            }
        }
    }

    void deal(const call<Sample>& work, std::int64_t first, int cycles)
    {
        // What lies past the input is left as it was: it meets only padding.
        const int count =
            std::min<std::int64_t>((cycles - 1) * d_band.inputs + d_span, work.inputs - first);
        const Sample* x = work.x.contiguous(first, count, d_scratch.data());
        const int stride = d_band.inputs;
        Sample* const dealt = d_rows.data();
        const std::size_t pitch = d_pitch;
        // Whole squares first, and then the samples that they leave.
        const int rows = round_down(stride, side), columns = round_down(count / stride, side);
        for (int row = 0; row < rows; row += side)
            for (int i = 0; i < columns; i += side)
                turn_square<sizeof(Sample)>(
                    reinterpret_cast<const std::uint8_t*>(x + row + i * stride),
                    stride * sizeof(Sample),
                    reinterpret_cast<std::uint8_t*>(dealt + row * pitch + i),
                    pitch * sizeof(Sample));
        for (int row = 0; row < stride; row++) {
            Sample* to = dealt + row * pitch;
            const int length = ceil_div(count - row, stride);
            if (stride == 1)
                std::copy_n(x, length, to);
            else
#pragma GCC unroll 4
                for (int i = row < rows ? columns : 0; i < length; i++)
                    to[i] = x[row + i * stride];
            if constexpr (planes == 2)
                std::transform(to, to + length, to + std::size_t(stride) * d_pitch, times_j);
        }
    }

    void multiply(Sample* output, int cycles)
    {
        const int width = d_band.width * planes;
        for (int group = 0; group < d_band.groups; group++)
            band_products({&d_taps[std::size_t(group) * width * band_group],
                           &d_true_taps[group * band_group], as_floats(d_rows.data()),
                           &d_offsets[(d_band.first(group) - d_band.first(0)) * planes], width,
                           parts, cycles, as_floats(output + group * band_group),
                           std::size_t(d_band.groups) * band_group * parts});
    }

    geometry d_rates;
    band_shape d_band;
    int d_span; ///< the inputs that one cycle reads
    int d_tile; ///< in cycles
    int d_pitch;
    std::vector<float> d_taps;
    std::vector<tap_range> d_true_taps;
    std::vector<int> d_offsets;
    std::vector<Sample> d_rows, d_scratch, d_padded;
    int d_periods_made = 0; ///< of the current cycle
};

/// The band matrix makes a hundred outputs or more of every row, however few are wanted. That
/// is too dear for wide vectors, whose calls have few items.
template <class Sample, class Tap>
class wide_batch_filter final : public kernel<Sample>
{
public:
    static constexpr std::size_t least_streams = 256;

    wide_batch_filter(const band_shape& band, const bank<Tap>& filter)
        : d_for_short_rows(filter), d_for_long_rows(band, filter)
    {
    }

    void run(const call<Sample>& work, const queue& on) override
    {
        work.outputs < 64 ? d_for_short_rows.run(work, on) : d_for_long_rows.run(work, on);
    }

    void restart() override { d_for_long_rows.restart(); }

private:
    dot_filter<Sample, Tap> d_for_short_rows;
    band_filter<Sample, Tap> d_for_long_rows;
};

} // namespace

template <class Sample, class Tap>
std::unique_ptr<kernel<Sample>> make_cpu_kernel(const bank<Tap>& filter)
{
    // The two round differently, so one stream's choice must not depend on the size of a call.
    // Dealing costs time for each input, and the band's padding grows with the step too.
    const band_shape band(filter, band_group, 1);
    if (filter.down > 8 * filter.up || std::max(band.inputs, band.outputs) > 2048)
        return std::make_unique<dot_filter<Sample, Tap>>(filter);
    if (filter.streams >= wide_batch_filter<Sample, Tap>::least_streams)
        return std::make_unique<wide_batch_filter<Sample, Tap>>(band, filter);
    return std::make_unique<band_filter<Sample, Tap>>(band, filter);
}

// NOLINTBEGIN(bugprone-macro-parentheses): the arguments are types
#define INSTANTIATE(Sample, Tap)                                                               \
    template std::unique_ptr<kernel<Sample>> make_cpu_kernel<Sample>(const bank<Tap>&);
// NOLINTEND(bugprone-macro-parentheses)
CUDSP_FOR_FILTER_TYPES(INSTANTIATE)

} // namespace gr::cudsp::dsp::polyphase
