// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/divisor.h"
#include "dsp/filter/polyphase/band_matrix.h"
#include "dsp/filter/polyphase/device_filter.cuh"

namespace gr::cudsp::dsp::polyphase
{
namespace
{
namespace resampling
{

constexpr int group_size = 8;
constexpr int most_groups = 8;

template <class Sample>
constexpr int cycles_each = 8 / sizeof(Sample);

/**
 * A warp makes one group of the band matrix, and its lanes take different cycles, so all of
 * them use the same tap at once. blockIdx.x counts slabs of blockDim.y groups, then tiles of
 * cycles.
 *
 * \tparam Joined whether the cycles of all the streams, `stream_cycles` of each, share the
 * tiles
 * \param taps [group][input][output of the group] for this pass
 * \param pitch of the rows of samples, one for each cycle; odd, so that lanes meet in no bank
 */
template <class Sample, class Tap, bool Joined>
__global__ void __launch_bounds__(warp* most_groups)
    resample(const call<Sample> streams, const exact_filter<Tap> exact, const pass part,
             const Tap* taps, const band_shape band, const int* firsts, unsigned slabs,
             int pitch, divisor stream_cycles)
{
    const call<Sample> work = streams.of_stream(blockIdx.z);
    constexpr int each = cycles_each<Sample>, rows = warp * each;
    const int thread = threadIdx.y * warp + threadIdx.x, threads = warp * blockDim.y;
    const int first_group = blockIdx.x % slabs * blockDim.y, columns = blockDim.y * group_size;
    const std::int64_t first_cycle = std::int64_t{blockIdx.x / slabs} * rows;

    Sample* x = dynamic_shared<Sample>();
    Tap* h = reinterpret_cast<Tap*>(x + rows * pitch);
    fetch_vectors(h, taps + std::size_t(first_group) * part.count * group_size,
                  columns * part.count, thread, threads);

    const int oldest = firsts[first_group], mine = firsts[first_group + threadIdx.y] - oldest;
    const int span = firsts[first_group + blockDim.y - 1] - oldest + part.count;
    const auto for_own_rows = [&](auto visit) {
#pragma unroll 1
        for (unsigned row = threadIdx.y; row < rows; row += blockDim.y)
            if (const unsigned stream = stream_cycles.quotient(first_cycle + row);
                stream < work.streams)
                visit(work.of_stream(stream),
                      std::int64_t{stream_cycles.remainder(first_cycle + row)}, row);
    };
    const std::int64_t start = work.origin + oldest + part.first;
    if constexpr (Joined) {
        for_own_rows([&](const call<Sample>& one, std::int64_t cycle, int row) {
            fetch_samples(x + row * pitch + threadIdx.x, warp, one,
                          start + cycle * band.inputs + threadIdx.x, warp,
                          ceil_div(span - int(threadIdx.x), warp));
        });
    } else {
        const std::int64_t corner = start + (first_cycle + threadIdx.y) * band.inputs;
        const int my_rows = ceil_div(rows - threadIdx.y, blockDim.y);
        for (int column = threadIdx.x; column < span; column += warp)
            fetch_samples(x + threadIdx.y * pitch + column, blockDim.y * pitch, work,
                          corner + column, blockDim.y * band.inputs, my_rows);
    }
    await_staging();

    aligned_packet<Sample, group_size> sums[each] = {};
    const Sample* window = x + threadIdx.x * pitch + mine;
    const auto* my_taps =
        reinterpret_cast<const aligned_packet<Tap, group_size>*>(h) + threadIdx.y * part.count;
#pragma unroll 4
    for (int j = 0; j < part.count; j++) {
        const auto column = my_taps[j];
#pragma unroll
        for (int c = 0; c < each; c++)
#pragma unroll
            for (int p = 0; p < group_size; p++)
                add_product(sums[c].at[p], window[c * warp * pitch + j], column.at[p]);
    }

    __syncthreads();
    const int staged_pitch = odd_pitch<Sample>(columns);
#pragma unroll
    for (int c = 0; c < each; c++) {
        Sample* to = x + (c * warp + threadIdx.x) * staged_pitch + threadIdx.y * group_size;
        *reinterpret_cast<aligned_packet<Sample, group_size>*>(to) = sums[c];
    }
    __syncthreads();
    const int first_column = first_group * group_size;
    const auto tile_at = [&](std::int64_t cycle, int count) {
        return output_tile{cycle * band.outputs + first_column - work.made, count,
                           min(columns, band.outputs - first_column), band.outputs};
    };
    if constexpr (Joined) {
        bool finite = true;
        for_own_rows([&](const call<Sample>& one, std::int64_t cycle, int row) {
            const output_tile tile = tile_at(cycle, 1);
            finite &=
                write_outputs(one, part, tile.first + threadIdx.x, warp,
                              ceil_div(tile.columns - int(threadIdx.x), warp), [&](int i) {
                                  return x[row * staged_pitch + threadIdx.x + i * warp];
                              });
        });
        if (part.is_last && !finite) // each thread looks at the outputs that it wrote
            for_own_rows([&](const call<Sample>& one, std::int64_t cycle, int) {
                recompute(one, exact, tile_at(cycle, 1), threadIdx.x, warp);
            });
    } else {
        const output_tile tile = tile_at(first_cycle, rows);
        const bool finite = write_tile(work, part, tile, x, staged_pitch, thread, threads);
        repair(work, exact, part, tile, finite, thread, threads);
    }
}

template <class Sample, class Tap>
class resampler final : public tiled_kernel<Sample, Tap>
{
    static constexpr int rows = warp * cycles_each<Sample>;

public:
    resampler(const bank<Tap>& filter, const device& gpu)
        : d_band(filter, group_size, group_size * most_groups - 4)
    {
        // Steep decimation spreads the groups' inputs, and fewer of them fit.
        const int fitting =
            std::min<std::int64_t>(most_groups, 1 + std::int64_t{10} * filter.up / filter.down);
        d_slabs = ceil_div(d_band.groups, fitting);
        d_groups = ceil_div(d_band.groups, d_slabs);
        d_slabs = ceil_div(d_band.groups, d_groups);
        std::vector<int> firsts;
        int spread = 0;
        for (unsigned group = 0; group < d_slabs * d_groups; group++) {
            firsts.push_back(d_band.first(group));
            spread = std::max(spread, firsts.back() - firsts[round_down(group, d_groups)]);
        }
        d_firsts = {gpu, firsts};

        const int row_bytes = rows * sizeof(Sample),
                  tap_bytes = d_groups * group_size * sizeof(Tap);
        d_pass_width = even_passes(d_band.width,
                                   (shape_of(gpu).tile_bytes(4) - (spread + 1) * row_bytes) /
                                       (row_bytes + tap_bytes),
                                   1);
        d_pitch = (spread + d_pass_width) | 1;
        d_shared_bytes = std::max(d_pitch * row_bytes + d_pass_width * tap_bytes,
                                  odd_pitch<Sample>(d_groups * group_size) * row_bytes);

        std::vector<Tap> matrix = band_taps(d_band, filter), taps;
        matrix.resize(firsts.size() * d_band.width * group_size);
        in_passes(d_band.width, d_pass_width, [&](const pass& part) {
            for (std::size_t group = 0; group < firsts.size(); group++) {
                const Tap* from = &matrix[(group * d_band.width + part.first) * group_size];
                taps.insert(taps.end(), from, from + part.count * group_size);
            }
        });
        d_taps = {gpu, taps};
    }

    bool run(const call<Sample>& work, const exact_filter<Tap>& exact, const queue& on) override
    {
        // With few cycles, most lanes would be idle.
        if (all_outputs(work) < std::max<int>(fewest_tiles * rows * d_groups * group_size,
                                              rows / 4 * d_band.outputs))
            return false;
        const std::size_t cycles = ceil_div(work.made + work.outputs, d_band.outputs);
        const bool joins =
            !fills_tiles(work, rows * d_band.outputs) && cycles * work.streams < INT_MAX - rows;
        const unsigned tiles = ceil_div(joins ? cycles * work.streams : cycles, rows);
        const launch_shape shape{tiles * d_slabs, {warp, d_groups}, d_shared_bytes};
        const Tap* taps = d_taps.data();
        in_passes(d_band.width, d_pass_width, [&](const pass& part) {
            if (joins)
                launch(resample<Sample, Tap, true>, shape, on, work, exact, part, taps, d_band,
                       d_firsts.data(), d_slabs, d_pitch, divisor(cycles));
            else
                launch_streams(resample<Sample, Tap, false>, shape, on, work, exact, part, taps,
                               d_band, d_firsts.data(), d_slabs, d_pitch, divisor());
            taps += d_firsts.size() * part.count * group_size;
        });
        return true;
    }

private:
    band_shape d_band;
    unsigned d_slabs, d_groups;
    int d_pass_width, d_pitch;
    std::size_t d_shared_bytes;
    array<int> d_firsts;
    array<Tap> d_taps;
};

} // namespace resampling
} // namespace

template <class Sample, class Tap>
std::unique_ptr<tiled_kernel<Sample, Tap>> make_resampler(const bank<Tap>& filter,
                                                          const device& gpu)
{
    return std::make_unique<resampling::resampler<Sample, Tap>>(filter, gpu);
}

CUDSP_INSTANTIATE_FOR_ALL_TAPS(make_resampler)

} // namespace gr::cudsp::dsp::polyphase
