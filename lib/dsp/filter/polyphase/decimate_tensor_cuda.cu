// SPDX-License-Identifier: GPL-3.0-or-later
#include "dsp/filter/polyphase/slices.cuh"

/**
 * The decimator for real taps on tensor cores. With the input in lines of M branches,
 *
 *     y[m] = sum over j of  (line m - j of the input) . (line j of the taps).
 *
 * A round takes 16 branches and 64 lines of taps. Its columns are 8 neighbouring lines of
 * input, and in step s its rows 2g + half are the lines j = g + 8 (3 - s) + 32 half of the
 * taps. So the steps and the halves add up in a lane, and only the sum over g passes through
 * shared memory.
 */
namespace gr::cudsp::dsp::polyphase
{
namespace
{
namespace tensor_decimating
{

using namespace sliced;

constexpr int warps = 4, threads = warp * warps;
constexpr int columns = 8, half_lines = chunk_terms / 2;

/// A warp takes this many products at a time, and the second half is as many behind the first.
constexpr int run = chunk_steps;

/// A complex sample takes twice the registers and shared memory.
template <class Sample>
struct tile {
    static constexpr int runs = parts_of<Sample> == 1 ? 15 : 7, resident = 4 - parts_of<Sample>;
    static constexpr int warp_lines = runs * run * columns, lines = warps * warp_lines;
    static constexpr int lead = half_lines + columns; ///< lines that complete no output
    static constexpr int outputs = lines - lead;
    static constexpr int pitch = lines + 8; ///< keeps a warp's stores in different banks
    static constexpr int bytes = columns * pitch * sizeof(Sample);
};

/// Loads a lane's terms for one product after another: the branches t, t + 4, t + 8 and t + 12,
/// oldest first. Lines that are `Inside` lie within the call's new input.
template <class Sample, bool Inside>
struct line_loader {
    const call<Sample>& work;
    std::int64_t next;
    int product_inputs;

    __device__ void load(Sample (&to)[lane_terms])
    {
#pragma unroll
        for (int i = 0; i < lane_terms; i++)
            to[i] = Inside                       ? (work.x.input + next)[4 * i]
                    : next + 4 * i < work.inputs ? work.x[next + 4 * i]
                                                 : Sample{};
        next += product_inputs;
    }
};

__device__ inline float& rail_of(float& sample, int) { return sample; }
__device__ inline float& rail_of(cf32& sample, int rail)
{
    return rail ? sample.im : sample.re;
}

template <class Sample>
__device__ inline void slice_terms(lane_samples (&to)[parts_of<Sample>],
                                   Sample (&from)[lane_terms])
{
#pragma unroll
    for (int i = 0; i < 2 * parts_of<Sample>; i++) {
        const int rail = i / 2, word = i % 2;
        float2 rest{rail_of(from[2 * word], rail), rail_of(from[2 * word + 1], rail)};
#pragma unroll
        for (int slice = 0; slice < slices; slice++)
            to[rail][slice][word] = take_slice(rest);
    }
}

template <class Sample>
__device__ inline void add_to(aligned_packet<Sample, 2>& sums, aligned_packet<Sample, 2> more,
                              bool is_first)
{
    const aligned_packet<Sample, 2> before = is_first ? aligned_packet<Sample, 2>{} : sums;
    sums = {before.at[0] + more.at[0], before.at[1] + more.at[1]};
}

/// \param sums the lane's first two places in shared memory
template <class Sample, bool Inside>
__device__ inline void add_round(aligned_packet<Sample, 2>* sums,
                                 line_loader<Sample, Inside> lines, const tap_slice* taps,
                                 bool is_first)
{
    Sample ahead[run][lane_terms];
    lane_samples x[run][parts_of<Sample>]; // a ring, in which product p's newest are in place p
#pragma unroll
    for (int p = 1; p < run; p++)
        lines.load(ahead[p]);
    lines.load(ahead[0]);
    lane_taps h[chunk_steps];
    load_taps(h, taps);
#pragma unroll
    for (int p = 1; p < run; p++) {
        slice_terms(x[p], ahead[p]);
        lines.load(ahead[p]);
    }

    aligned_packet<Sample, 2> second_halves[run] = {};
#pragma unroll 1
    for (int left = tile<Sample>::runs; left; left--, sums += run * columns / 2)
#pragma unroll
        for (int p = 0; p < run; p++) {
            slice_terms(x[p], ahead[p]);
            lines.load(ahead[p]);
            aligned_packet<Sample, 2> both = second_halves[p];
#pragma unroll
            for (int rail = 0; rail < parts_of<Sample>; rail++) {
                const auto samples = [&](int s) { return x[(p + 1 + s) % run][rail]; };
                // In two chains, each of which runs while the other waits.
                const float4 y = product<2, 2>(h, samples) + product<1, 0>(h, samples);
                rail_of(both.at[0], rail) += y.x;
                rail_of(both.at[1], rail) += y.y;
                rail_of(second_halves[p].at[0], rail) = y.z;
                rail_of(second_halves[p].at[1], rail) = y.w;
            }
            add_to(sums[p * columns / 2], both, is_first);
        }
    __syncthreads();
    if (threadIdx.x < threads - warp) // the last halves belong to the next warp's lines
#pragma unroll
        for (int p = 0; p < run; p++)
            add_to(sums[p * columns / 2], second_halves[p], false);
    __syncthreads();
}

/// \param taps [64 lines][16 branches][step]
template <class Sample>
__global__ void __launch_bounds__(threads, tile<Sample>::resident)
    decimate(const call<Sample> streams, const exact_filter<float> exact,
             const tap_slice* __restrict__ taps)
{
    const call<Sample> work = streams.of_stream(blockIdx.z);
    using shape = tile<Sample>;
    const int g = threadIdx.x % warp / 4, t = threadIdx.x % 4, down = exact.down;
    const int my_line = threadIdx.x / warp * shape::warp_lines;
    const output_tile place{std::int64_t{blockIdx.x} * shape::outputs, shape::outputs, 1, 1};
    Sample* const sums = dynamic_shared<Sample>();
    auto* const mine =
        reinterpret_cast<aligned_packet<Sample, 2>*>(sums + g * shape::pitch + my_line) + t;

    constexpr int warm_lines = (chunk_steps - 1) * columns;
#pragma unroll 1
    for (int j = 0; j * down < exact.tap_count; j += chunk_terms)
#pragma unroll 1
        for (int branch = 0; branch < down; branch += step_terms) {
            const std::int64_t line = place.first - shape::lead - warm_lines - j;
            const std::int64_t first = work.origin + (line - 1) * down + 1 + branch;
            const std::int64_t my_first = first + (my_line + g) * down + t;
            constexpr int loaded_lines = warm_lines + shape::lines + run * columns;
            if (first >= 0 && first + loaded_lines * down + step_terms <= work.inputs)
                add_round<Sample, true>(mine, {work, my_first, columns * down}, taps,
                                        j + branch == 0);
            else
                add_round<Sample, false>(mine, {work, my_first, columns * down}, taps,
                                         j + branch == 0);
            taps += chunk_steps * step_slices;
        }

    const auto diagonal = [&](int i) {
        const Sample* from = sums + shape::lead + threadIdx.x + i * threads;
        Sample sum = *from;
#pragma unroll
        for (int row = 1; row < columns; row++)
            sum = sum + from[row * (shape::pitch - 1)];
        return sum;
    };
    const pass all{0, exact.tap_count, false, true};
    const bool finite =
        write_outputs(work, all, place.first + threadIdx.x, threads,
                      ceil_div(shape::outputs - threadIdx.x, threads), diagonal);
    repair(work, exact, all, place, finite, threadIdx.x, threads);
}

int branch_groups(const geometry& rates) { return ceil_div(rates.down, step_terms); }

int rounds(const geometry& rates)
{
    return branch_groups(rates) * ceil_div(rates.tap_count, rates.down * chunk_terms);
}

std::vector<tap_slice> lay_out(const bank<float>& filter)
{
    const int groups = branch_groups(filter);
    return slice_taps(rounds(filter) * chunk_steps, [&](int step, int row, int t, int i) {
        const int round = step / chunk_steps, branch = round % groups * step_terms + t + 4 * i;
        const int j = round / groups * chunk_terms + row / 2 + row % 2 * half_lines +
                      (chunk_steps - 1 - step % chunk_steps) * columns;
        return branch < filter.down ? filter.at(0, (j + 1) * filter.down - 1 - branch) : 0;
    });
}

template <class Sample>
class decimator final : public tiled_kernel<Sample, float>
{
    using shape = tile<Sample>;

public:
    decimator(const bank<float>& filter, const device& gpu)
        : d_taps(gpu, lay_out(filter)),
          d_least_blocks(blocks_at_once(decimate<Sample>, threads, gpu))
    {
    }

    bool run(const call<Sample>& work, const exact_filter<float>& exact,
             const queue& on) override
    {
        const unsigned blocks = ceil_div(work.outputs, shape::outputs);
        if (blocks * work.streams < d_least_blocks || !fills_tiles(work, shape::outputs))
            return false;
        launch_streams(decimate<Sample>, {blocks, threads, shape::bytes}, on, work, exact,
                       d_taps.data());
        return true;
    }

private:
    array<tap_slice> d_taps;
    unsigned d_least_blocks; ///< with fewer, the smaller tiles of ordinary cores are quicker
};

} // namespace tensor_decimating
} // namespace

template <class Sample>
std::unique_ptr<tiled_kernel<Sample, float>> make_tensor_decimator(const bank<float>& filter,
                                                                   const device& gpu)
{
    using namespace tensor_decimating;
    // Padding must not eat the lead over ordinary cores, nor rounding errors pile up.
    constexpr int most_rounds = 64;
    if (filter.up > 1 || rounds(filter) > most_rounds ||
        3 * rounds(filter) * step_terms * chunk_terms > 4 * filter.tap_count ||
        !runs_on_tensor_cores(decimate<Sample>, gpu))
        return nullptr;
    return std::make_unique<decimator<Sample>>(filter, gpu);
}

CUDSP_INSTANTIATE_FOR_REAL_TAPS(make_tensor_decimator)

} // namespace gr::cudsp::dsp::polyphase
