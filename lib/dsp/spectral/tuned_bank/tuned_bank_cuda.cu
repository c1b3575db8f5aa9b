// SPDX-License-Identifier: GPL-3.0-or-later
#include "device/warp.cuh"
#include "dsp/spectral/fft/transform_frames.cuh"
#include "dsp/spectral/tuned_bank/kernels.h"

namespace gr::cudsp::dsp::tuned_bank
{
namespace
{

constexpr unsigned block_threads = 256;

__global__ void __launch_bounds__(block_threads)
    mix_bands(const __grid_constant__ bank_call work, const cf32* __restrict__ bands,
              divisor channels)
{
    const unsigned place = blockIdx.x * block_threads + threadIdx.x;
    const std::size_t row = channels.quotient(place), channel = channels.remainder(place);
    if (row < work.rows)
        work.of_stream(blockIdx.z).output[place] =
            bands[(std::size_t{blockIdx.z} * channels.value + channel) * work.rows + row] *
            work.tunings[channel].mixer(work.time + row * work.decimation);
}

/// Four lanes share a tile of four channels and four rows, which are `row_step` apart. Each
/// sums every fourth tap. Its sum i is of channel i ^ lane, so the shuffles leave it its own
/// channel.
__global__ void __launch_bounds__(block_threads)
    multiply_windows(const __grid_constant__ bank_call all, tap_matrix matrix, divisor groups,
                     unsigned row_step)
{
    const bank_call work = all.of_stream(blockIdx.z);
    constexpr unsigned side = tap_matrix::side;
    const unsigned thread = blockIdx.x * block_threads + threadIdx.x, lane = thread % side;
    const unsigned group = groups.remainder(thread / side);
    const unsigned first_row = groups.quotient(thread / side), rows = work.rows;
    std::int64_t starts[side];
#pragma unroll
    for (unsigned j = 0; j < side; j++)
        starts[j] = matrix.start(work, min(first_row + j * row_step, rows - 1));

    cf32 sums[side][side] = {};
    const auto add_taps = [&](const auto& sample) {
#pragma unroll 2
        for (unsigned n = lane; n < matrix.taps; n += side) {
            cf32 taps[side];
#pragma unroll
            for (unsigned i = 0; i < side; i++)
                taps[i] = matrix.group(group)[n * side + (i ^ lane)];
#pragma unroll
            for (unsigned j = 0; j < side; j++) {
                const cf32 x = sample(starts[j] + n);
#pragma unroll
                for (unsigned i = 0; i < side; i++)
                    sums[j][i] = multiply_add(x, taps[i], sums[j][i]);
            }
        }
    };
    if (starts[0] >= 0)
        add_taps([&](std::int64_t place) { return work.x.input[place]; });
    else
        add_taps([&](std::int64_t place) { return work.x[place]; });

    const unsigned channel = group * side + lane;
    const tuning local = work.tunings[min(channel, work.channels - 1)];
#pragma unroll
    for (unsigned j = 0; j < side; j++) {
        const cf32 other = sums[j][2] + from_partner(sums[j][3], 1);
        const cf32 sum = sums[j][0] + from_partner(sums[j][1], 1) + from_partner(other, 2);
        const std::size_t row = first_row + j * row_step;
        if (first_row < row_step && row < rows && channel < work.channels)
            work.output[row * work.channels + channel] =
                sum * local.mixer(work.time + row * work.decimation);
    }
}

/// A frame for each segment of each row. A thread's first and last three points are margin.
struct segment_frames {
    bank_call work;
    segments cut;

    __device__ segment_frames of_stream(std::size_t stream) const
    {
        return {work.of_stream(stream), cut};
    }

    __device__ void load(cf32 (&v)[in_kernel::points], std::size_t frame, unsigned n,
                         unsigned step) const
    {
        constexpr int filled = segments::length_for(in_kernel::points);
        constexpr int margin = (in_kernel::points - filled) / 2;
        const unsigned segment = cut.count.remainder(frame), length = cut.length_of(segment);
        const std::int64_t start =
            work.first + cut.start(work, cut.count.quotient(frame), segment) + n;
        const float* weights = cut.weights + segment * cut.length() + n;
#pragma unroll
        for (cf32& point : v)
            point = {};
        if (start >= 0 && length == cut.length()) {
#pragma unroll
            for (int j = 0; j < filled; j++)
                v[margin + j] = (work.x.input + start)[j * step] * __ldg(weights + j * step);
        } else {
#pragma unroll
            for (int j = 0; j < filled; j++)
                if (n + j * step < length)
                    v[margin + j] = work.x[start + j * step] * __ldg(weights + j * step);
        }
    }
};

/// Keeps only the bins that some channel reads.
struct used_spectra {
    cf32* spectra;
    const std::uint16_t* used_bins;

    __device__ void store(cf32 (&v)[in_kernel::points], std::size_t frame, unsigned n,
                          unsigned step) const
    {
        const unsigned used = __ldg(used_bins + n);
        cf32* to = spectra + frame * step * in_kernel::points + n;
#pragma unroll
        for (int j = 0; j < in_kernel::points; j++)
            if (used >> j & 1)
                to[j * step] = v[j];
    }
};

/// A thread keeps one channel's weights, and makes every `row_step`th row of it.
__global__ void __launch_bounds__(block_threads)
    read_channels(const __grid_constant__ bank_call work, const __grid_constant__ segments cut,
                  const float4* __restrict__ bin_pairs, divisor channels, unsigned row_step)
{
    const unsigned thread = blockIdx.x * block_threads + threadIdx.x;
    const unsigned first_row = channels.quotient(thread);
    if (first_row >= row_step)
        return;
    const interpolator own = cut.interpolators[channels.remainder(thread)];
    const tuning local = work.tunings[own.channel];
    const unsigned pairs = cut.fft_size / 2;
    bin_pairs += blockIdx.z * work.rows * cut.count.value * pairs;
    cf32* output = work.of_stream(blockIdx.z).output + own.channel;
    for (unsigned row = first_row; row < work.rows; row += row_step) {
        cf32 sum{};
#pragma unroll 2
        for (unsigned segment = 0; segment < cut.count.value; segment++) {
            const float4* spectrum = bin_pairs + (row * cut.count.value + segment) * pairs;
            cf32 value{};
#pragma unroll
            for (unsigned i = 0; i < interpolator::bins / 2; i++) {
                const float4 two = spectrum[(own.first_bin / 2 + i) & (pairs - 1)];
                value = value + own.weights[2 * i] * cf32{two.x, two.y} +
                        own.weights[2 * i + 1] * cf32{two.z, two.w};
            }
            sum = multiply_add(value, local.mixer(cut.middle(work, row, segment)), sum);
        }
        output[std::size_t{row} * work.channels] = sum;
    }
}

} // namespace

void mix_bands_cuda(const bank_call& work, const cf32* bands, const queue& on)
{
    work.in_groups(work.streams, [&](const bank_call& some) {
        const std::size_t each = work.rows * work.channels;
        launch(mix_bands,
               {{unsigned(ceil_div(each, block_threads)), 1, unsigned(some.streams)},
                block_threads},
               on, some, bands, divisor(work.channels));
        bands += some.streams * each;
    });
}

void multiply_windows_cuda(const bank_call& work, const tap_matrix& matrix, scratch&,
                           const queue& on)
{
    const unsigned groups = ceil_div(work.channels, tap_matrix::side);
    work.in_parts((1 << 28) / groups, [&](const bank_call& part) {
        const unsigned row_step = ceil_div(part.rows, tap_matrix::side);
        launch_streams(
            multiply_windows,
            {ceil_div(row_step * groups * tap_matrix::side, block_threads), block_threads}, on,
            part, matrix, divisor(groups), row_step);
    });
}

void read_spectra_cuda(const bank_call& work, const segments& cut, fft_plan&, scratch& room,
                       const queue& on)
{
    constexpr std::size_t most_points = 1 << 23; // of the spectra between the two kernels
    const std::size_t row_points = std::size_t{cut.count.value} * cut.fft_size;
    const card_shape& card = shape_of(on.where);
    const std::size_t enough_threads = std::size_t{4} * card.multiprocessors * card.threads;
    const auto read = [&](const bank_call& part) {
        const std::size_t rows = part.rows * part.streams, frames = rows * cut.count.value;
        cf32* spectra = room.reserve<cf32>(on.where, rows * row_points);
        const stream_frames source(segment_frames{part, cut}, part.rows * cut.count.value);
        in_kernel::with_layout<4096, 8192>(cut.fft_size, [&](auto layout) {
            launch(in_kernel::transform_between<stream_frames<segment_frames>, used_spectra,
                                                decltype(layout)>,
                   layout.shape(frames), on, source, used_spectra{spectra, cut.used_bins},
                   layout, frames, 1.0F);
        });
        const unsigned row_step =
            ceil_div(part.rows, ceil_div(rows * part.channels, enough_threads));
        launch_streams(read_channels,
                       {ceil_div(row_step * part.channels, block_threads), block_threads}, on,
                       part, cut, reinterpret_cast<const float4*>(spectra),
                       divisor(part.channels), row_step);
    };
    const std::size_t most_rows = std::max<std::size_t>(1, most_points / row_points);
    work.in_parts(most_rows,
                  [&](const bank_call& part) { part.in_groups(most_rows / part.rows, read); });
}

} // namespace gr::cudsp::dsp::tuned_bank
