// SPDX-License-Identifier: GPL-3.0-or-later
#include "dsp/filter/polyphase/device_filter.cuh"

#include <optional>

/**
 * Dealt into M branches, a decimating filter is a sum of M filters that do not decimate:
 *
 *     y[m] = sum over b < M and j of  h[jM + b] x[(m - j)M - b].
 *
 * With L > 1, each output of the period is one such filter.
 */
namespace gr::cudsp::dsp::polyphase
{
namespace
{
namespace decimating
{

constexpr int chunk = 16;
constexpr int most_threads = 256;

template <class Sample>
constexpr int run_length = 5 * per_vector<Sample>;

/// Shared memory holds a row of samples for each branch, then a row of taps for each.
struct branch_layout {
    int branches, sample_pitch, tap_pitch;
};

/**
 * threadIdx.x counts runs of outputs. The threads along y share a run's branches, and add up
 * their sums at the end.
 *
 * \tparam Packed whether threadIdx.z counts streams, each with `stream_samples` of shared
 * memory
 * \param taps [output of the period][branch][oldest first] for this pass
 */
template <class Sample, class Tap, bool Packed>
__global__ void __launch_bounds__(most_threads)
    decimate(const call<Sample> streams, const exact_filter<Tap> exact, const pass part,
             const Tap* taps, const branch_layout layout, int stream_samples)
{
    const unsigned stream = Packed ? blockIdx.z * blockDim.z + threadIdx.z : blockIdx.z;
    call<Sample> work = streams.of_stream(Packed && stream >= streams.streams ? 0 : stream);
    if (Packed && stream >= streams.streams)
        work.outputs = 0;
    constexpr int run = run_length<Sample>;
    const int thread = threadIdx.y * blockDim.x + threadIdx.x,
              threads = blockDim.x * blockDim.y;
    const int rows = blockDim.x * run, in_period = blockIdx.x % exact.up;
    const std::int64_t first_row = std::int64_t{blockIdx.x / exact.up} * rows;

    Sample* x = dynamic_shared<Sample>() + (Packed ? threadIdx.z * stream_samples : 0);
    // Streams share their taps: a copy for each would make one line of the cache the limit.
    Tap* h =
        reinterpret_cast<Tap*>(Packed ? dynamic_shared<Sample>() + blockDim.z * stream_samples
                                      : x + layout.branches * layout.sample_pitch);
    const int tap_count = layout.branches * layout.tap_pitch;
    fetch_vectors(h, taps + in_period * tap_count, tap_count,
                  thread + (Packed ? threadIdx.z * threads : 0),
                  Packed ? threads * blockDim.z : threads);

    // Threads keep their branch, and neighbours read neighbouring samples.
    const int row_step = threads / layout.branches, row = thread / layout.branches;
    if (row < row_step) {
        const int branch = layout.branches - 1 - thread % layout.branches;
        const std::int64_t oldest_row = first_row - part.first - part.count;
        fetch_samples(x + branch * layout.sample_pitch + row, row_step, work,
                      work.origin + in_period * exact.down / exact.up +
                          (oldest_row + row) * exact.down - branch,
                      row_step * exact.down, ceil_div(rows + part.count - row, row_step));
    }
    await_staging();

    Sample sums[run][1] = {};
#pragma unroll 1
    for (int branch = threadIdx.y; branch < layout.branches; branch += blockDim.y) {
        // The later branches may be a tap shorter, and so begin with a chunk of padding.
        const int oldest_chunk = part.first + part.count - short_chunk;
        const int skip = oldest_chunk * exact.down + branch < exact.depth() ? 0 : short_chunk;
        slide<chunk>(sums, x + branch * layout.sample_pitch + threadIdx.x * run + skip,
                     h + branch * layout.tap_pitch + skip, part.count - skip);
    }

    __syncthreads();
    aligned_packet<Sample, run> mine;
#pragma unroll
    for (int r = 0; r < run; r++)
        mine.at[r] = sums[r][0];
    reinterpret_cast<aligned_packet<Sample, run>*>(x)[thread] = mine;
    __syncthreads();

    const output_tile tile{first_row * exact.up + in_period - work.made, rows, 1, exact.up};
    const auto total = [&](int i) {
        const Sample* share = x + thread + i * threads;
        Sample sum = *share;
#pragma unroll 4
        for (unsigned slice = 1; slice < blockDim.y; slice++)
            sum = sum + share[slice * rows];
        return sum;
    };
    const bool finite =
        write_outputs(work, part, tile.first + thread * tile.step, threads * tile.step,
                      ceil_div(rows - thread, threads), total);
    repair(work, exact, part, tile, finite, thread, threads);
}

struct tiling {
    dim3 block;
    int pass_depth;
    branch_layout layout;
    std::size_t shared_bytes;
};

template <class Sample, class Tap>
tiling lay_out(int branches, int runs, int slices, int pass_depth)
{
    constexpr int run = run_length<Sample>, bank_row = 8 * per_vector<Sample>;
    // Where a warp spans several branches, each must go on in the banks where the last ended.
    const int halo = runs % 2 ? round_up(pass_depth, bank_row) : pass_depth;
    const branch_layout layout{branches, odd_pitch<Sample>(runs * run + halo),
                               odd_pitch<Tap>(pass_depth)};
    const std::size_t tile =
        branches * (layout.sample_pitch * sizeof(Sample) + layout.tap_pitch * sizeof(Tap));
    return {dim3(runs, slices), pass_depth, layout,
            std::max(tile, runs * slices * run * sizeof(Sample))};
}

/// Roughly the instructions for an output, raised where too few warps fit to hide latency.
template <class Sample, class Tap>
double cost(const tiling& tile, int depth, int down, const card_shape& card)
{
    constexpr int run = run_length<Sample>, parts = parts_of<Sample>,
                  products = parts * parts_of<Tap>;
    const int rows = tile.block.x * run, branches = tile.layout.branches;
    const int threads = round_up(tile.block.x * tile.block.y, 32);
    const int passes = ceil_div(depth, tile.pass_depth);
    const double each =
        ceil_div(branches, tile.block.y) * (1.15 * tile.pass_depth * run * products + 30) + 450;
    const double fetching = 6.0 * branches * (rows + 1.25 * tile.pass_depth);
    const double issued =
        (threads * each + fetching) / rows + 3 * tile.block.y + (passes > 1 ? 40 : 0);
    const double memory = 44.0 * parts * (std::min(down, branches + 16) + (passes > 1 ? 2 : 1));
    // Fetches into many branches need more of the cache, and registers hold 1024 threads.
    const int spared = (branches > 32 ? 28 : 8) << 10;
    const int resident =
        std::min(card.resident_blocks(threads, tile.shared_bytes, spared), 1024 / threads);
    const double idle = 1.0 / resident + 128.0 / (resident * threads);
    return passes * std::hypot(issued, memory) * (1 + idle);
}

template <class Sample, class Tap>
std::optional<tiling> best_tiling(int branches, int depth, int down, const card_shape& card)
{
    std::optional<tiling> best;
    double least = INFINITY;
    for (int most = longest_sum; most >= 16; most /= 2)
        for (int share = 1; share <= std::min(branches, 8); share++)
            for (const int runs : {1, 3, 5, 7, 8, 16, 24, 32, 48, 64, 128, 256}) {
                const int slices = ceil_div(branches, share), threads = runs * slices;
                const tiling tile = lay_out<Sample, Tap>(branches, runs, slices,
                                                         even_passes(depth, most, short_chunk));
                if (threads < std::max(branches, 96) || threads > most_threads ||
                    tile.shared_bytes > card_shape::most_block_bytes ||
                    share * tile.pass_depth > longest_sum)
                    continue;
                if (const double price = cost<Sample, Tap>(tile, depth, down, card);
                    price < least) {
                    least = price;
                    best = tile;
                }
            }
    return best;
}

/// Streams share a block if each would leave much of its warps idle.
unsigned streams_in_block(const tiling& tile, std::size_t stream_bytes, std::size_t streams)
{
    const unsigned threads = tile.block.x * tile.block.y;
    if (threads >= 96 || tile.shared_bytes > 24 << 10)
        return 1;
    const std::size_t fitting = std::min<std::size_t>(160 / threads, (24 << 10) / stream_bytes);
    return std::clamp<std::size_t>(std::min(fitting, streams / 512), 1, 64);
}

template <class Sample, class Tap>
class decimator final : public tiled_kernel<Sample, Tap>
{
public:
    decimator(const bank<Tap>& filter, const device& gpu, int depth, const tiling& tile)
        : d_depth(depth), d_fewest_tiles(filter.is_repeatable ? 0 : fewest_tiles), d_tile(tile)
    {
        std::vector<Tap> taps;
        in_passes(depth, tile.pass_depth, [&](const pass& part) {
            for (int output = 0; output < filter.up; output++)
                for (int branch = 0; branch < tile.layout.branches; branch++)
                    for (int i = 0; i < tile.layout.tap_pitch; i++)
                        taps.push_back(filter.at(
                            output * filter.down % filter.up,
                            (part.first + part.count - 1 - i) * filter.down + branch));
        });
        d_taps = {gpu, taps};
    }

    bool run(const call<Sample>& work, const exact_filter<Tap>& exact, const queue& on) override
    {
        const tiling tile =
            work.streams == 1 ? d_tile : narrowed(ceil_div(work.made + work.outputs, exact.up));
        const int rows = tile.block.x * run_length<Sample>;
        if (all_outputs(work) < d_fewest_tiles * rows * exact.up)
            return false;
        const unsigned blocks = ceil_div(work.made + work.outputs, rows * exact.up) * exact.up;
        const Tap* taps = d_taps.data();
        const branch_layout& layout = tile.layout;
        const int stream_samples = odd_pitch<Sample>(
            std::max<int>(layout.branches * layout.sample_pitch, rows * tile.block.y));
        const std::size_t stream_bytes = stream_samples * sizeof(Sample);
        const unsigned packed = streams_in_block(tile, stream_bytes, work.streams);
        const launch_shape shape{blocks,
                                 {tile.block.x, tile.block.y, packed},
                                 packed > 1
                                     ? packed * stream_bytes +
                                           layout.branches * layout.tap_pitch * sizeof(Tap)
                                     : tile.shared_bytes};
        in_passes(d_depth, d_tile.pass_depth, [&](const pass& part) {
            launch_streams(packed > 1 ? decimate<Sample, Tap, true>
                                      : decimate<Sample, Tap, false>,
                           shape, on, work, exact, part, taps, layout, stream_samples);
            taps += exact.up * d_tile.layout.branches * d_tile.layout.tap_pitch;
        });
        return true;
    }

private:
    /// With no more runs than rows of so many periods fill. The taps lie as before.
    tiling narrowed(std::int64_t periods) const
    {
        const unsigned branches = d_tile.layout.branches, slices = d_tile.block.y;
        const unsigned least =
            std::max(even_share(ceil_div(periods, run_length<Sample>), d_tile.block.x),
                     ceil_div(branches, slices));
        const unsigned runs = slices == 1 ? least : least < 8 ? least | 1 : round_up(least, 8);
        const tiling tile = lay_out<Sample, Tap>(branches, runs, slices, d_tile.pass_depth);
        return runs < d_tile.block.x && tile.shared_bytes <= d_tile.shared_bytes ? tile
                                                                                 : d_tile;
    }

    int d_depth, d_fewest_tiles;
    tiling d_tile;
    array<Tap> d_taps;
};

} // namespace decimating
} // namespace

template <class Sample, class Tap>
std::unique_ptr<tiled_kernel<Sample, Tap>> make_decimator(const bank<Tap>& filter,
                                                          const device& gpu)
{
    // Each output of the period fetches the input anew, which only deep branches repay.
    if (filter.up > 1 && filter.depth() < 2 * filter.down)
        return nullptr;
    const int branches = std::min(filter.down, filter.depth());
    const int depth = round_up(ceil_div(filter.depth(), filter.down), short_chunk);
    const auto tile =
        decimating::best_tiling<Sample, Tap>(branches, depth, filter.down, shape_of(gpu));
    if (!tile)
        return nullptr;
    return std::make_unique<decimating::decimator<Sample, Tap>>(filter, gpu, depth, *tile);
}

CUDSP_INSTANTIATE_FOR_ALL_TAPS(make_decimator)

} // namespace gr::cudsp::dsp::polyphase
