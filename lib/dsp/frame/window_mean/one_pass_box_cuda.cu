// SPDX-License-Identifier: GPL-3.0-or-later
#include <gr-cudsp/dsp/memory.h>

#include "device/launch.cuh"
#include "device/warp.cuh"
#include "dsp/frame/common/packets.cuh"
#include "dsp/frame/window_mean/tile_windows.cuh"

/**
 * A box filter in one pass over memory. A block makes a band of rows: a thread sums a column,
 * and then a warp sums along a row. Down a column, nothing is subtracted:
 *
 *     rows     | leaving | rest | band | band | ... | entering |
 *     window        [-------------------------------------]
 *
 * The whole bands entered in the blocks above, which post their sums. A block waits only for
 * earlier ones, which start first. The leaving rows entered there too, so are in the cache.
 */
namespace gr::cudsp::dsp
{
namespace
{
namespace one_pass
{

constexpr int band = 16, longest_window = 257;
constexpr int most_columns = 640; ///< two blocks of so many threads fit in the registers

int widest_span(const axis_mean& x)
{
    return std::min(warp * window_chunk, round_down(most_columns + 1 - x.length, warp));
}

/// The grid counts spans, bands and frames. A frame begins with `whole_bands` that only post.
struct box_layout {
    axis_mean y, x;
    span_tile along;
    int whole_bands, rest;
    int spans, bands;
    int span, columns, pitch;
    int share; ///< of a frame's samples, for each of its blocks

    box_layout(const axis_mean& down, const axis_mean& across)
        : y(down), x(across), along(x, warp, 1), whole_bands((y.length - 1) / band - 1),
          rest((y.length - 1) % band), spans(ceil_div(x.axis.size, widest_span(x))),
          bands(ceil_div(y.axis.size, band) + whole_bands),
          span(round_up(ceil_div(x.axis.size, spans), warp)),
          columns(round_up(span + x.length - 1, warp)),
          pitch(round_up(along.samples() + 2 * along.chunks(), packet_samples<float>)),
          share(round_up(ceil_div(x.axis.size * y.axis.size, bands * spans), warp))
    {
    }
};

/// Sums are posted with their bits inverted, over zeros. No sum is a NaN of all ones.
__device__ inline void post(volatile unsigned* to, float sum) { *to = ~__float_as_uint(sum); }

__device__ inline float await_earlier(const volatile unsigned* own, int step, int count)
{
    constexpr int batch = 8; // loads whose latencies overlap
    float total = 0;
#pragma unroll 1
    for (; count > 0; count -= batch, own -= batch * step) {
        unsigned words[batch];
#pragma unroll
        for (int k = 0; k < batch; k++)
            words[k] = k < count ? own[-(k + 1) * step] : ~0U;
#pragma unroll
        for (int k = 0; k < batch; k++) {
            while (!words[k])
                words[k] = own[-(k + 1) * step];
            total += __uint_as_float(~words[k]);
        }
    }
    return total;
}

/// Where a block's rows start in their frame; negative for zeros.
struct alignas(16) row_starts {
    int leaving[band], rest[band], entering[band];
};

/// Leaves a column's window sums in `own`, unless the block only posts. The order gives the
/// blocks above the most time to post, and `own` is volatile so that the compiler keeps to it.
template <class Sample>
__device__ inline void sum_column(volatile float* own, Sample sample, const row_starts& rows,
                                  const box_layout& box, volatile unsigned* posted,
                                  bool only_posts)
{
    float sums[band];
#pragma unroll
    for (int i = 0; i < band; i++)
        sums[i] = sample(rows.entering[i]);
#pragma unroll
    for (int i = 1; i < band; i++)
        sums[i] += sums[i - 1];
    post(posted, sums[band - 1]);
    if (only_posts)
        return;
#pragma unroll
    for (int i = 0; i < band; i++)
        own[i * box.pitch] = sums[i];

#pragma unroll
    for (int i = 0; i < band; i++)
        sums[i] = sample(rows.leaving[i]);
    float suffix = 0;
#pragma unroll
    for (int i = band - 1; i >= 0; i--) {
        suffix += sums[i];
        sums[i] = own[i * box.pitch] + suffix;
    }

    float middle = 0;
#pragma unroll 1
    for (int first = 0; first < box.rest; first += band / 2)
#pragma unroll
        for (int i = first; i < first + band / 2; i++)
            middle += i < box.rest ? sample(rows.rest[i]) : 0;
    middle += await_earlier(posted, box.spans * box.columns, box.whole_bands);
#pragma unroll
    for (int i = 0; i < band; i++)
        own[i * box.pitch] = (sums[i] + middle) * box.y.scale;
}

/// Starts to bring the samples from `first` up to `end` into the cache.
__device__ inline void prefetch(const float* input, int first, int end)
{
    constexpr int grain = 16;
    for (int i = first + threadIdx.x * grain; i < end; i += blockDim.x * grain)
        asm volatile("prefetch.global.L2 [%0];" ::"l"(input + i));
}

/// \param ahead how many samples beyond its own a block prefetches, for the blocks after it
template <bool HasZeros>
__global__ void __launch_bounds__(most_columns, 2)
    average_bands(const float* __restrict__ input, float* __restrict__ output,
                  const box_layout box, unsigned* posts, int ahead)
{
    const int width = box.x.axis.size, height = box.y.axis.size;
    const int left = blockIdx.x * box.span, top = (int(blockIdx.y) - box.whole_bands) * band;
    const int frame_start = blockIdx.z * width * height, outputs = min(box.span, width - left);
    const int in_frame = blockIdx.y * box.spans + blockIdx.x;
    ahead += frame_start + in_frame * box.share;
    prefetch(input, ahead, min(ahead + box.share, int(gridDim.z) * width * height));

    row_starts& rows = *dynamic_shared<row_starts>();
    if (const int i = threadIdx.x; i < band) {
        const auto start = [&](int row) {
            return width * box.y.axis.source(top + box.y.first + row);
        };
        rows.leaving[i] = start(i);
        rows.rest[i] = start(band + i);
        rows.entering[i] = start(box.y.length - 1 + i);
    }
    __syncthreads();
    auto* staged = reinterpret_cast<float*>(&rows + 1);
    if (const int i = threadIdx.x; i < outputs + box.x.length - 1) {
        const int column = box.x.axis.source(left + box.x.first + i);
        const float* head = input + frame_start + column;
        asm("" : "+l"(head)); // so that an address takes one instruction, not three
        const auto sample = [&](int row) {
            return HasZeros && (row | column) < 0 ? 0 : __ldg(head + row);
        };
        const unsigned block = blockIdx.z * box.bands * box.spans + in_frame;
        sum_column(staged + i, sample, rows, box, posts + block * box.columns + i, top < 0);
    }
    __syncthreads();

    const int row = threadIdx.x / warp, lane = threadIdx.x % warp;
    if (top < 0 || row >= min(band, height - top))
        return;
    float sums[window_chunk];
    staged += row * box.pitch;
    __builtin_assume(box.along.length >= window_chunk);
    sum_tile_windows<1, true>(sums, staged, staged + box.along.samples(), box.along, lane);
    __syncwarp();
#pragma unroll
    for (int i = 0; i < window_chunk; i++)
        staged[lane * window_chunk + i] = sums[i] * box.x.scale;
    __syncwarp();
#pragma unroll 1
    for (int i = lane * packet_samples<float>; i < outputs; i += warp * packet_samples<float>)
        store_packet(output + frame_start + (top + row) * width + left + i,
                     *reinterpret_cast<const float4*>(staged + i), outputs - i);
}

class box_kernel final : public frame_kernel
{
public:
    box_kernel(const box_layout& box, const device& where)
        : d_box(box), d_frame_posts(box.bands * box.spans * box.columns),
          d_posts(where, d_frame_posts * frames_in_scratch(d_frame_posts * sizeof(unsigned)))
    {
    }

    std::size_t most_frames() const override { return d_posts.size() / d_frame_posts; }

    void run(const void* input, void* output, int frames, const queue& on) override
    {
        zero(on.where, d_posts.data(), frames * d_frame_posts * sizeof(unsigned), on.stream);
        launch(d_box.x.axis.kind == border::zero ? average_bands<true> : average_bands<false>,
               {dim3(d_box.spans, d_box.bands, frames),
                unsigned(std::max(d_box.columns, band * warp)),
                sizeof(row_starts) + band * d_box.pitch * sizeof(float)},
               on, static_cast<const float*>(input), static_cast<float*>(output), d_box,
               d_posts.data(),
               round_up(shape_of(on.where).multiprocessors * d_box.share / 4, warp));
    }

private:
    box_layout d_box;
    std::size_t d_frame_posts;
    array<unsigned> d_posts;
};

} // namespace one_pass
} // namespace

std::unique_ptr<frame_kernel> make_cuda_one_pass_box(const axis_mean& y, const axis_mean& x,
                                                     const device& where)
{
    // In a smaller frame, most of the work would be on its border.
    const auto suits = [](const axis_mean& plan, int least_size) {
        return plan.length > one_pass::band && plan.length <= one_pass::longest_window &&
               plan.total_weight == 0 && plan.edge_weight == 0 &&
               plan.axis.size >= std::max(least_size, plan.length);
    };
    if (!suits(y, 4 * one_pass::band) || !suits(x, 256))
        return nullptr;
    return std::make_unique<one_pass::box_kernel>(one_pass::box_layout(y, x), where);
}

} // namespace gr::cudsp::dsp
