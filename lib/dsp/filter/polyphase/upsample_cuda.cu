// SPDX-License-Identifier: GPL-3.0-or-later
#include "dsp/filter/polyphase/device_filter.cuh"

namespace gr::cudsp::dsp::polyphase
{
namespace
{
namespace shared_taps
{

constexpr int chunk = 8;

// 48 bytes: at an odd multiple of 16, neighbouring threads read different banks.
template <class Sample>
constexpr int run_length = 3 * per_vector<Sample>;

/**
 * A thread makes `Phases` adjacent outputs for each input of a run. threadIdx.x counts groups
 * of phases and threadIdx.y runs; blockIdx.y counts slabs of blockDim.x groups.
 *
 * \param taps [group][oldest first][phase] for this pass, `pitch` to a group
 */
template <class Sample, class Tap, int Phases>
__global__ void __launch_bounds__(256)
    upsample(const call<Sample> streams, const exact_filter<Tap> exact, const pass part,
             const Tap* taps, unsigned pitch)
{
    const call<Sample> work = streams.of_stream(blockIdx.z);
    constexpr int run = run_length<Sample>;
    const unsigned thread = threadIdx.y * blockDim.x + threadIdx.x,
                   threads = blockDim.x * blockDim.y;
    const int rows = blockDim.y * run, columns = blockDim.x * Phases;
    const std::int64_t first_row = std::int64_t{blockIdx.x} * rows;

    Sample* x = dynamic_shared<Sample>();
    const unsigned samples = rows + part.count;
    Tap* h = reinterpret_cast<Tap*>(x + samples);
    fetch_vectors(h, taps + blockIdx.y * blockDim.x * pitch, blockDim.x * pitch, thread,
                  threads);
    fetch_span(x, work, work.origin + first_row - part.first - part.count, samples, thread,
               threads);
    await_staging();

    Sample sums[run][Phases] = {};
    slide<chunk>(sums, x + threadIdx.y * run, h + threadIdx.x * pitch, part.count);

    __syncthreads();
    bool finite = stage(sums, x + threadIdx.y * run * columns + threadIdx.x * Phases, columns);
    __syncthreads();

    const int first_column = blockIdx.y * columns;
    const output_tile tile{first_row * exact.up + first_column - work.made, rows,
                           min(columns, exact.up - first_column), exact.up};
    const unsigned vectors = vectors_of(work, tile);
    if (!part.adds && columns == tile.step && vectors) {
        auto* to = reinterpret_cast<float4*>(work.output + tile.first) + thread;
#pragma unroll
        for (int i = 0; i < run * Phases / per_vector<Sample>; i++)
            if (thread + i * threads < vectors)
                to[i * threads] = dynamic_shared<float4>()[thread + i * threads];
    } else {
        finite = write_tile(work, part, tile, x, columns, thread, threads);
    }
    repair(work, exact, part, tile, finite, thread, threads);
}

template <class Sample, class Tap, int Phases>
class upsampler final : public tiled_kernel<Sample, Tap>
{
public:
    upsampler(const bank<Tap>& filter, const device& gpu)
        : d_depth(round_up(filter.depth(), short_chunk))
    {
        const int groups = ceil_div(filter.up, Phases);
        d_slabs = ceil_div(groups, 16);
        d_block.x = ceil_div(groups, d_slabs);
        // Whole warps where three to five of them allow it.
        const int threads = d_block.x % 5 == 0 ? 160 : d_block.x % 3 == 0 ? 96 : 128;
        d_block.y = threads / d_block.x;

        const int tap_bytes = shape_of(gpu).tile_bytes(6);
        const int fitting = tap_bytes / (d_block.x * Phases * sizeof(Tap));
        d_pass_depth = even_passes(d_depth, std::min(longest_sum, fitting), short_chunk);
        d_pitch = odd_pitch<Tap>(d_pass_depth * Phases);

        std::vector<Tap> taps;
        in_passes(d_depth, d_pass_depth, [&](const pass& part) {
            for (unsigned group = 0; group < d_slabs * d_block.x; group++)
                for (int i = 0; i < d_pitch; i++)
                    taps.push_back(filter.at(group * Phases + i % Phases,
                                             part.first + part.count - 1 - i / Phases));
        });
        d_taps = {gpu, taps};
    }

    bool run(const call<Sample>& work, const exact_filter<Tap>& exact, const queue& on) override
    {
        const std::int64_t inputs = ceil_div(work.made + work.outputs, exact.up);
        dim3 block = d_block;
        if (work.streams > 1) // write_tile() needs a thread for each column
            block.y = std::max<unsigned>(
                even_share(ceil_div(inputs, run_length<Sample>), block.y), Phases);
        const int rows = block.y * run_length<Sample>, columns = block.x * Phases;
        if (all_outputs(work) < fewest_tiles * rows * columns)
            return false;

        const std::size_t shared =
            std::max((rows + d_pass_depth) * sizeof(Sample) + d_block.x * d_pitch * sizeof(Tap),
                     rows * columns * sizeof(Sample));
        const Tap* taps = d_taps.data();
        in_passes(d_depth, d_pass_depth, [&](const pass& part) {
            launch_streams(upsample<Sample, Tap, Phases>,
                           {{unsigned(ceil_div(inputs, rows)), d_slabs}, block, shared}, on,
                           work, exact, part, taps, d_pitch);
            taps += d_slabs * d_block.x * d_pitch;
        });
        return true;
    }

private:
    int d_depth, d_pass_depth, d_pitch;
    unsigned d_slabs;
    dim3 d_block;
    array<Tap> d_taps;
};

} // namespace shared_taps
} // namespace

template <class Sample, class Tap>
std::unique_ptr<tiled_kernel<Sample, Tap>> make_upsampler(const bank<Tap>& filter,
                                                          const device& gpu)
{
    const auto padded = [&](int phases) { return round_up(filter.up, phases); };
    if (filter.up == 2)
        return std::make_unique<shared_taps::upsampler<Sample, Tap, 2>>(filter, gpu);
    if (padded(4) <= std::min(padded(3), padded(5)))
        return std::make_unique<shared_taps::upsampler<Sample, Tap, 4>>(filter, gpu);
    if (padded(5) <= padded(3))
        return std::make_unique<shared_taps::upsampler<Sample, Tap, 5>>(filter, gpu);
    return std::make_unique<shared_taps::upsampler<Sample, Tap, 3>>(filter, gpu);
}

CUDSP_INSTANTIATE_FOR_ALL_TAPS(make_upsampler)

} // namespace gr::cudsp::dsp::polyphase
