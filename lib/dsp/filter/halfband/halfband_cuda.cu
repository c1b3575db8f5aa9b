// SPDX-License-Identifier: GPL-3.0-or-later
#include "device/launch.cuh"
#include "dsp/filter/halfband/halfband_taps.h"
#include "dsp/filter/halfband/kernels.h"

namespace gr::cudsp::dsp
{
namespace
{
namespace halving
{

constexpr int threads = 256;

/// A thread makes four floats. Neighbours' windows overlap, and the cache serves the overlap.
template <int Order, int Parts>
__global__ void __launch_bounds__(threads) halve(const halfband_stage all)
{
    const halfband_stage stage = all.of_stream(blockIdx.z);
    const stream_view<float>& x = stage.x;
    float* __restrict__ output = stage.output;
    const std::int64_t outputs = stage.outputs;
    constexpr int past = round_up(2 * (Order - 1) * Parts, 4), length = past + 8;
    const std::int64_t first = 4 * (std::int64_t{blockIdx.x} * blockDim.x + threadIdx.x);
    if (first >= outputs)
        return;
    const std::int64_t oldest = 2 * first - past;
    const bool whole = is_aligned(x.input, 16) && is_aligned(output, 16) && oldest >= 0 &&
                       first + 4 <= outputs;

    float window[length];
    if (whole) {
#pragma unroll
        for (int i = 0; i < length; i += 4) {
            const float4 four = __ldg(reinterpret_cast<const float4*>(x.input + oldest + i));
            window[i] = four.x, window[i + 1] = four.y, window[i + 2] = four.z,
            window[i + 3] = four.w;
        }
    } else {
#pragma unroll
        for (int i = 0; i < length; i++)
            window[i] = x[min(oldest + i, 2 * outputs - 1)];
    }

    float y[4];
#pragma unroll
    for (int i = 0; i < 4; i++) {
        const int centre = past + (i / Parts * 2 - (Order - 1)) * Parts + i % Parts;
        y[i] = float(halfband_centre_tap) * window[centre];
#pragma unroll
        for (int j = 0; j < Order / 2; j++) {
            const int reach = (2 * j + 1) * Parts;
            y[i] += float(halfband_side_tap(Order, j)) *
                    (window[centre - reach] + window[centre + reach]);
        }
    }

    if (whole) {
        *reinterpret_cast<float4*>(output + first) = {y[0], y[1], y[2], y[3]};
    } else {
#pragma unroll
        for (int i = 0; i < 4; i++)
            if (first + i < outputs)
                output[first + i] = y[i];
    }
}

} // namespace halving
} // namespace

void halfband_cuda(const halfband_stage& stage, const queue& on)
{
    const auto kernel = with_halfband_order(stage.order, [&](auto order) {
        constexpr int value = decltype(order)::value;
        return stage.parts == 1 ? &halving::halve<value, 1> : &halving::halve<value, 2>;
    });
    const std::size_t shares = ceil_div(stage.outputs, 4);
    const unsigned threads = std::min<std::size_t>(halving::threads, round_up(shares, 32));
    launch_streams(kernel, {unsigned(ceil_div(shares, threads)), threads}, on, stage);
}

} // namespace gr::cudsp::dsp
