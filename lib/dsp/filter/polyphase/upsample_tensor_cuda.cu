// SPDX-License-Identifier: GPL-3.0-or-later
#include "device/hopper.cuh"
#include "dsp/filter/polyphase/device_filter.cuh"

#include <cuda_bf16.h>

/**
 * The upsampler for real taps on Hopper's tensor cores, as a product of matrices: 16 phases by
 * their taps, times the windows of several inputs.
 *
 * Tensor cores multiply bfloat16, which has 8 of a float's 24 bits. So a float is the exact sum
 * of three slices, and a product of two floats is the six largest of nine products of slices.
 * The other three are below a float's rounding.
 */
namespace gr::cudsp::dsp::polyphase
{
namespace
{
namespace tensor_cores
{

constexpr int warps = 4, threads = warp * warps;
constexpr int slices = 3;

// One instruction applies 16 taps of 16 phases to 4 inputs on each of 2 rails. The rails are I
// and Q, or two halves of a real tile.
constexpr int phases = 16, step_taps = 16, product_rows = 4, rails = 2;

/// A warp makes this many products, a run of inputs, from each load of the taps.
constexpr int products = 16, run = products * product_rows;
constexpr int rail_rows = 2 * warps * run;

/// Tensor cores truncate their sums, so the error grows in proportion to the depth.
constexpr int deepest = 256;

/// A lane's part of 16 phases by 16 taps, in the order that the instruction takes them.
using tap_fragment = pack<__nv_bfloat162, 4>;

/// Takes the leading slice off two floats.
CUDSP_HOST_DEVICE inline __nv_bfloat162 take_slice(float2& rest)
{
    const __nv_bfloat162 slice = __floats2bfloat162_rn(rest.x, rest.y);
    rest = {rest.x - __low2float(slice), rest.y - __high2float(slice)};
    return slice;
}

/// Lane 4g + t gives the samples 2t, 2t + 1, 2t + 8 and 2t + 9 of the window of input g / 2 on
/// rail g % 2. It gets input t's sums for the phases 2g and 2g + 1, as [phase][rail].
__device__ inline void add_matrix_product(float4& sums, const tap_fragment& taps,
                                          unsigned early, unsigned late)
{
#if __CUDA_ARCH__ >= 800
    const auto words = reinterpret_cast<const uint4&>(taps);
    asm("mma.sync.aligned.m16n8k16.row.col.f32.bf16.bf16.f32 "
        "{%0, %1, %2, %3}, {%4, %5, %6, %7}, {%8, %9}, {%0, %1, %2, %3};"
        : "+f"(sums.x), "+f"(sums.y), "+f"(sums.z), "+f"(sums.w)
        : "r"(words.x), "r"(words.y), "r"(words.z), "r"(words.w), "r"(early), "r"(late));
#else
    __trap(); // make_tensor_upsampler() does not choose such a build
#endif
}

template <class Sample>
constexpr bool is_real = sizeof(Sample) == sizeof(float);

/// The inputs of a block.
template <class Sample>
constexpr int tile_rows = (is_real<Sample> ? rails : 1) * rail_rows;

/// Place i holds the slices of sample i and of its successor, for each rail.
constexpr int places = rail_rows + deepest;
using sliced_tile = pack<__nv_bfloat162, rails>[slices][places];

template <class Sample>
__device__ inline void slice_inputs(sliced_tile& tile, const call<Sample>& work,
                                    std::int64_t first, int count)
{
    constexpr int each = ceil_div(places, threads);
    const bool inside = first >= 0 && first + tile_rows<Sample> + deepest < work.inputs;
    float2 pairs[each][rails];
    const auto load = [&](auto x) {
#pragma unroll
        for (int k = 0; k < each; k++)
            if (const int i = k * threads + threadIdx.x; i < count) {
                if constexpr (is_real<Sample>) {
                    pairs[k][0] = {x(i), x(i + 1)};
                    pairs[k][1] = {x(i + rail_rows), x(i + rail_rows + 1)};
                } else {
                    const cf32 older = x(i), newer = x(i + 1);
                    pairs[k][0] = {older.re, newer.re};
                    pairs[k][1] = {older.im, newer.im};
                }
            }
    };
    if (inside)
        load([&](int i) { return work.x.input[first + i]; });
    else
        load([&](int i) { return first + i < work.inputs ? work.x[first + i] : Sample{}; });
#pragma unroll
    for (int k = 0; k < each; k++)
        if (const int i = k * threads + threadIdx.x; i < count)
#pragma unroll
            for (int slice = 0; slice < slices; slice++)
                tile[slice][i] = {take_slice(pairs[k][0]), take_slice(pairs[k][1])};
}

/// Adds the products of slices whose ranks sum to `Least` .. `Most`, 0 being the leading slice.
template <int Least, int Most>
__device__ inline void add_ranks(float4 (&sums)[products], const unsigned* x,
                                 const tap_fragment* taps, int depth)
{
#pragma unroll 1
    for (; depth; depth -= step_taps, x += step_taps * rails, taps += slices * warp) {
        tap_fragment h[Most + 1];
#pragma unroll
        for (int slice = 0; slice <= Most; slice++)
            h[slice] = taps[slice * warp];
#pragma unroll
        for (int slice = Most; slice >= 0; slice--) {
            unsigned window[products + 2];
#pragma unroll
            for (int p = 0; p < products + 2; p++)
                window[p] = x[(slice * places + p * product_rows) * rails];
#pragma unroll
            for (int rank = Most; rank >= (Least > slice ? Least : slice); rank--)
#pragma unroll
                for (int p = 0; p < products; p++)
                    add_matrix_product(sums[p], h[rank - slice], window[p], window[p + 2]);
        }
    }
}

/// Writes two adjacent outputs, as far as the call has them.
template <class Sample>
__device__ inline void write_pair(const call<Sample>& work, bool whole, std::int64_t index,
                                  const pack<Sample, 2>& pair)
{
    if (whole) {
        using wide = std::conditional_t<is_real<Sample>, float2, float4>;
        __stwb(reinterpret_cast<wide*>(work.output + index),
               reinterpret_cast<const wide&>(pair));
        return;
    }
#pragma unroll
    for (int k = 0; k < 2; k++)
        if (index + k >= 0 && index + k < work.outputs)
            work.output[index + k] = pair.at[k];
}

/**
 * blockIdx.x counts groups of 16 phases, then tiles.
 *
 * \param taps [group][step, oldest first][slice][lane]
 */
template <class Sample>
__global__ void __launch_bounds__(threads, 4)
    upsample(const call<Sample> work, const exact_filter<float> exact, int depth,
             const tap_fragment* __restrict__ taps)
{
    __shared__ sliced_tile windows;
    const unsigned groups = exact.up / phases, group = blockIdx.x % groups;
    const std::int64_t first_row = std::int64_t{blockIdx.x / groups} * tile_rows<Sample>;
    slice_inputs(windows, work, work.origin + first_row - (depth - 1), rail_rows + depth - 2);
    __syncthreads();

    const int lane = threadIdx.x % warp, g = lane / 4, t = lane % 4;
    taps += group * (depth / step_taps) * slices * warp + lane;
    const output_tile tile{first_row * exact.up + group * phases - work.made, tile_rows<Sample>,
                           phases, exact.up};
    const bool whole =
        tile.first >= 0 &&
        tile.first + (tile_rows<Sample> - 1) * exact.up + phases <= work.outputs &&
        is_aligned(work.output + tile.first, 2 * sizeof(Sample));
    float probe = 0;
#pragma unroll 1
    for (int row = threadIdx.x / warp * run; row < rail_rows; row += warps * run) {
        const auto* x = reinterpret_cast<const unsigned*>(&windows[0][row + 2 * t]) + g;
        // The small products come first, while the sums are too small to lose much of them.
        float4 sums[products] = {};
        add_ranks<1, 2>(sums, x, taps, depth);
        add_ranks<0, 0>(sums, x, taps, depth);

        const std::int64_t first = tile.first + (row + t) * exact.up + 2 * g;
        const auto write = [&](bool all) {
#pragma unroll
            for (int p = 0; p < products; p++) {
                const float4 y = sums[p];
                const std::int64_t index = first + p * product_rows * exact.up;
                if constexpr (is_real<Sample>) {
                    write_pair(work, all, index, {y.x, y.z});
                    write_pair(work, all, index + rail_rows * exact.up, {y.y, y.w});
                } else {
                    write_pair(work, all, index, {cf32{y.x, y.y}, cf32{y.z, y.w}});
                }
                probe += (y.x + y.y) + (y.z + y.w);
            }
        };
        whole ? write(true) : write(false);
    }
    repair(work, exact, {0, depth, false, true}, tile, is_finite(probe), threadIdx.x, threads);
}

std::vector<tap_fragment> slice_taps(const bank<float>& filter, int depth)
{
    std::vector<tap_fragment> fragments(filter.up / phases * depth / step_taps * slices * warp);
    tap_fragment* to = fragments.data();
    for (int first_phase = 0; first_phase < filter.up; first_phase += phases)
        for (int oldest = depth - 1; oldest > 0; oldest -= step_taps, to += slices * warp)
            for (int lane = 0; lane < warp; lane++)
                for (int word = 0; word < 4; word++) {
                    const int phase = first_phase + lane / 4 * 2 + word % 2;
                    const int k = oldest - lane % 4 * 2 - word / 2 * 8;
                    float2 rest{filter.at(phase, k), filter.at(phase, k - 1)};
                    for (int slice = 0; slice < slices; slice++)
                        to[slice * warp + lane].at[word] = take_slice(rest);
                }
    return fragments;
}

template <class Sample>
class upsampler final : public tiled_kernel<Sample, float>
{
    using sample = native<Sample>;

public:
    upsampler(const bank<float>& filter, const device& gpu)
        : d_depth(round_up(filter.depth(), step_taps)), d_taps(gpu, slice_taps(filter, d_depth))
    {
    }

    bool run(const call<sample>& work, const exact_filter<float>& exact,
             const queue& on) override
    {
        constexpr int rows = tile_rows<sample>;
        if (work.outputs < rows * std::max(fewest_tiles * phases, exact.up / 8))
            return false;
        const unsigned tiles = ceil_div(work.made + work.outputs, rows * exact.up);
        launch(upsample<sample>, {tiles * (exact.up / phases), threads}, on, work, exact,
               d_depth, d_taps.data());
        return true;
    }

private:
    int d_depth;
    array<tap_fragment> d_taps;
};

} // namespace tensor_cores
} // namespace

template <class Sample>
std::unique_ptr<tiled_kernel<Sample, float>> make_tensor_upsampler(const bank<float>& filter,
                                                                   const device& gpu)
{
    // With fewer taps, memory is the limit on ordinary cores too.
    if (filter.up % tensor_cores::phases || filter.depth() <= tensor_cores::step_taps ||
        filter.depth() > tensor_cores::deepest ||
        !runs_hopper_code(tensor_cores::upsample<native<Sample>>, gpu))
        return nullptr;
    return std::make_unique<tensor_cores::upsampler<Sample>>(filter, gpu);
}

template std::unique_ptr<tiled_kernel<float, float>>
make_tensor_upsampler<float>(const bank<float>&, const device&);
template std::unique_ptr<tiled_kernel<std::complex<float>, float>>
make_tensor_upsampler<std::complex<float>>(const bank<float>&, const device&);

} // namespace gr::cudsp::dsp::polyphase
