// SPDX-License-Identifier: GPL-3.0-or-later
#include "dsp/filter/polyphase/device_filter.cuh"

/**
 * The upsampler for real taps that fit among a kernel's parameters. All lanes of a warp work on
 * the same phases, so a tap sits in a uniform register and a multiply-add reads two ordinary
 * registers, not three. The register file can feed that in every cycle.
 */
namespace gr::cudsp::dsp::polyphase
{
namespace
{
namespace constant_taps
{

constexpr int phases = 4;
constexpr int chunk = 8;
constexpr int warps = 4, threads = warp * warps;

// Both are [group][oldest first][phase]. CUDA 12.0 allows 4 KiB of parameters in all, just
// short of 1024 taps, so the oldest few of each phase come from memory.
using oldest_taps = aligned_packet<float, short_chunk * phases>;
constexpr int table_size = 992;
using tap_table = aligned_packet<float, table_size>;

template <class Sample, int Up>
struct tile_shape {
    static constexpr int run = 5 * per_vector<Sample>; ///< inputs of a thread
    static constexpr int groups = Up / phases;
    static constexpr int runs = threads / groups, rows = runs * run;

    /// The outputs of a run, and their pitch when staged.
    static constexpr int run_outputs = run * Up, pitch = odd_pitch<Sample>(run_outputs);
};

template <class Sample, int Up>
__global__ void __launch_bounds__(threads, 4)
    upsample(const call<Sample> streams, const exact_filter<float> exact, int depth,
             const oldest_taps* oldest, const __grid_constant__ tap_table taps)
{
    const call<Sample> work = streams.of_stream(blockIdx.z);
    using shape = tile_shape<Sample, Up>;
    const unsigned thread = threadIdx.x, lane = thread % warp;
    const std::int64_t first_row = std::int64_t{blockIdx.x} * shape::rows;
    Sample* shared = dynamic_shared<Sample>();
    fetch_span(shared, work, work.origin + first_row - depth, shape::rows + depth, thread,
               threads);
    auto* first_taps = reinterpret_cast<oldest_taps*>(shared + shape::rows + depth);
    fetch_vectors(first_taps->at, oldest->at, Up * short_chunk, thread, threads);
    await_staging();

    // The shuffle tells the compiler that the whole warp has one value.
    const unsigned my_warp = from_lane(thread / warp, 0);
    const unsigned group = my_warp % shape::groups,
                   my_run = my_warp / shape::groups * warp + lane;
    Sample sums[shape::run][phases] = {};
    const Sample* x = shared + my_run * shape::run;
    add_chunk<short_chunk>(sums, x, first_taps[group].at);
    const int rest = depth - short_chunk;
    slide<chunk>(sums, x + short_chunk, taps.at + group * rest * phases, rest);

    __syncthreads();
    bool finite = stage(sums, shared + my_run * shape::pitch + group * phases, Up);
    __syncthreads();

    const pass whole{0, depth, false, true};
    const output_tile tile{first_row * Up - work.made, shape::rows, Up, Up};
    if (const unsigned vectors = vectors_of(work, tile)) {
        constexpr int each = shape::run * phases / per_vector<Sample>;
        constexpr unsigned run_vectors = shape::run_outputs / per_vector<Sample>;
        constexpr int pitch = shape::pitch / per_vector<Sample>, gap = pitch - run_vectors;
        const float4* from =
            dynamic_shared<float4>() + my_warp * (shape::runs / warps) * pitch + lane;
        float4* to =
            reinterpret_cast<float4*>(work.output + tile.first) + my_warp * each * warp + lane;
#pragma unroll
        for (int i = 0; i < each * warp; i += warp)
            if (my_warp * each * warp + lane + i < vectors)
                to[i] =
                    from[i + (i / run_vectors + (i % run_vectors + lane) / run_vectors) * gap];
    } else {
        finite = write_outputs(work, whole, tile.first + thread, threads, shape::run * phases,
                               [&](int i) {
                                   const unsigned index = thread + i * threads;
                                   return shared[index / shape::run_outputs * shape::pitch +
                                                 index % shape::run_outputs];
                               });
    }
    repair(work, exact, whole, tile, finite, thread, threads);
}

template <class Sample, int Up>
class upsampler final : public tiled_kernel<Sample, float>
{
    using shape = tile_shape<Sample, Up>;

public:
    upsampler(const bank<float>& filter, const device& gpu, int depth) : d_depth(depth)
    {
        std::vector<oldest_taps> oldest(shape::groups);
        float* next = d_taps.at;
        for (int group = 0; group < shape::groups; group++)
            for (int i = 0; i < depth * phases; i++) {
                float& tap = i < short_chunk * phases ? oldest[group].at[i] : *next++;
                tap = filter.at(group * phases + i % phases, depth - 1 - i / phases);
            }
        d_oldest = {gpu, oldest};
    }

    bool run(const call<Sample>& work, const exact_filter<float>& exact,
             const queue& on) override
    {
        if (all_outputs(work) < fewest_tiles * shape::rows * Up ||
            !fills_tiles(work, shape::rows * Up))
            return false;
        const unsigned blocks = ceil_div(work.made + work.outputs, shape::rows * Up);
        launch_streams(upsample<Sample, Up>,
                       {blocks, threads, shape::runs * shape::pitch * sizeof(Sample)}, on, work,
                       exact, d_depth, d_oldest.data(), d_taps);
        return true;
    }

private:
    int d_depth;
    array<oldest_taps> d_oldest;
    tap_table d_taps{};
};

} // namespace constant_taps
} // namespace

template <class Sample>
std::unique_ptr<tiled_kernel<Sample, float>> make_constant_upsampler(const bank<float>& filter,
                                                                     const device& gpu)
{
    const int depth = round_up(filter.depth(), short_chunk);
    if (filter.up * (depth - short_chunk) > constant_taps::table_size)
        return nullptr;
    switch (filter.up) {
    case 4:
        return std::make_unique<constant_taps::upsampler<Sample, 4>>(filter, gpu, depth);
    case 8:
        return std::make_unique<constant_taps::upsampler<Sample, 8>>(filter, gpu, depth);
    case 16:
        return std::make_unique<constant_taps::upsampler<Sample, 16>>(filter, gpu, depth);
    default:
        return nullptr;
    }
}

CUDSP_INSTANTIATE_FOR_REAL_TAPS(make_constant_upsampler)

} // namespace gr::cudsp::dsp::polyphase
