// SPDX-License-Identifier: GPL-3.0-or-later
#include "dsp/spectral/fft/transform_frames.cuh"
#include "dsp/spectral/spectrometer/kernels.h"

/// A group is cut into runs of frames. The first kernel makes a row of totals for each run, and
/// the second joins a group's rows.
namespace gr::cudsp::dsp
{
namespace
{
namespace powers
{

using namespace in_kernel;

/// Row i of the totals is run i % per_group of group i / per_group.
struct runs {
    unsigned length, per_group;
    float* totals;
    std::size_t pitch; ///< of the streams' totals

    __device__ runs of_stream(std::size_t stream) const
    {
        return {length, per_group, totals ? totals + stream * pitch : nullptr, pitch};
    }

    __device__ std::size_t begin(const power_groups& groups, std::size_t row) const
    {
        return groups.begin(row / per_group) + row % per_group * length;
    }
    __device__ std::size_t end(const power_groups& groups, std::size_t row) const
    {
        return min(min(begin(groups, row) + length, groups.end(row / per_group)),
                   groups.frames);
    }

    /// For join_runs(), once transform_runs() has made the totals.
    __device__ std::size_t count(const power_groups&, std::size_t) const { return per_group; }
    __device__ float at(const power_groups& groups, std::size_t group, std::size_t i,
                        unsigned bin) const
    {
        return totals[(group * per_group + i) * groups.size + bin];
    }
};

__device__ inline float power_of(cf32 bin) { return bin.re * bin.re + bin.im * bin.im; }

__device__ inline void write_level(const power_groups& groups, std::size_t group, unsigned bin,
                                   float power)
{
    bin += groups.rotation;
    groups.output[group * groups.size + min(bin, bin - groups.size)] = groups.level(power);
}

/// With no totals to write, every run is a whole group.
template <class Sample, class Layout>
__global__ void __launch_bounds__(most_threads, 1)
    transform_runs(const windowed_frames<Sample> sources, const power_groups all_groups,
                   runs cuts, Layout frames, divisor stream_rows)
{
    // The runs of one stream follow those of the last. Past them all, a slot has no frames.
    const std::size_t last = all_groups.streams - 1, rows = stream_rows.value;
    const std::size_t stream =
        last ? min(std::size_t{stream_rows.quotient(frames.frame())}, last) : 0;
    const windowed_frames<Sample> source = sources.of_stream(stream);
    const power_groups groups = all_groups.of_stream(stream);
    const runs cut = cuts.of_stream(stream);
    const std::size_t row = frames.frame() - stream * rows, end = cut.end(groups, row);
    float totals[points] = {};
    for (std::size_t frame = cut.begin(groups, row); __syncthreads_or(frame < end); frame++) {
        cf32 v[points];
        source.load(v, min(frame, groups.frames - 1), frames.index(), frames.share());
        transform(v, frames);
        if (frame >= end)
            continue;
        if (groups.takes_max) { // one branch for all the bins
#pragma unroll
            for (int j = 0; j < points; j++)
                totals[j] = groups.join(totals[j], power_of(v[j]));
        } else {
#pragma unroll
            for (int j = 0; j < points; j++)
                totals[j] = totals[j] + v[j].re * v[j].re + v[j].im * v[j].im;
        }
    }
    if (row >= rows)
        return;
    const float scale = groups.scale(row);
#pragma unroll
    for (int j = 0; j < points; j++) {
        const unsigned bin = frames.index() + j * frames.share();
        if (cut.totals)
            cut.totals[row * groups.size + bin] = totals[j];
        else
            write_level(groups, row, bin, scale * totals[j]);
    }
}

/// The library's spectra, each a run of its own.
struct spectra {
    const cf32* bins;
    std::size_t pitch;

    __device__ spectra of_stream(std::size_t stream) const
    {
        return {bins + stream * pitch, pitch};
    }
    __device__ std::size_t count(const power_groups& groups, std::size_t group) const
    {
        return min(groups.end(group), groups.frames) - groups.begin(group);
    }
    __device__ float at(const power_groups& groups, std::size_t group, std::size_t i,
                        unsigned bin) const
    {
        return power_of(bins[(groups.begin(group) + i) * groups.size + bin]);
    }
};

/// threadIdx.x counts the bins of all groups, and the threads along y share a bin's runs.
template <class Runs>
__global__ void __launch_bounds__(1024)
    join_runs(const power_groups all_groups, Runs all_runs, std::size_t bins)
{
    const power_groups groups = all_groups.of_stream(blockIdx.z);
    const Runs all = all_runs.of_stream(blockIdx.z);
    const std::size_t index = std::size_t{blockIdx.x} * blockDim.x + threadIdx.x;
    const std::size_t group = index / groups.size;
    const unsigned bin = index - group * groups.size;
    const std::size_t count = index < bins ? all.count(groups, group) : 0;
    float total = 0;
#pragma unroll 8
    for (std::size_t i = threadIdx.y; i < count; i += blockDim.y)
        total = groups.join(total, all.at(groups, group, i, bin));

    float* shares = dynamic_shared<float>() + threadIdx.x;
    for (unsigned half = blockDim.y / 2; half; half /= 2) {
        if (threadIdx.y / half == 1)
            shares[threadIdx.y * blockDim.x] = total;
        __syncthreads();
        if (threadIdx.y < half)
            total = groups.join(total, shares[(threadIdx.y + half) * blockDim.x]);
    }
    if (threadIdx.y || index >= bins)
        return;
    const double whole =
        groups.join<double>(group || !groups.carried ? 0 : groups.carry_in[bin], total);
    if (groups.end(group) > groups.frames)
        groups.carry_out[bin] = whole;
    else
        write_level(groups, group, bin, float(whole * groups.scale(group)));
}

template <class Runs>
void join(const power_groups& groups, const Runs& all, std::size_t most_runs, const queue& on)
{
    const unsigned sharers = std::min<std::size_t>(128, next_power_of_two(most_runs / 8));
    const unsigned width = std::max(8U, least_threads / sharers);
    const std::size_t bins = groups.count() * groups.size;
    launch(join_runs<Runs>,
           {{unsigned(ceil_div(bins, width)), 1, unsigned(groups.streams)},
            {width, sharers},
            width * sharers * sizeof(float)},
           on, groups, all, bins);
}

template <class Sample>
void in_own_kernel(const windowed_frames<Sample>& source, const power_groups& groups,
                   scratch& totals, const queue& on)
{
    // Runs are as long as still leaves every multiprocessor several blocks.
    const card_shape& card = shape_of(on.where);
    const std::size_t points_to_fill =
        std::size_t(card.multiprocessors) * card.threads * points;
    const std::size_t longest = std::min(groups.averages, groups.frames);
    const std::size_t wanted = std::clamp<std::size_t>(
        groups.streams * groups.frames * groups.size / points_to_fill, 2, 64);
    runs cut{0, unsigned(ceil_div(longest, wanted)), nullptr, 0};
    cut.length = ceil_div(longest, cut.per_group);
    const std::size_t rows = groups.count() * cut.per_group;
    cut.pitch = rows * groups.size;
    if (cut.per_group > 1 || groups.carried || groups.end(rows - 1) != groups.frames)
        cut.totals = totals.reserve<float>(on.where, groups.streams * cut.pitch);
    with_layout<4096>(groups.size, [&](auto frames) {
        launch(transform_runs<Sample, decltype(frames)>, frames.shape(groups.streams * rows),
               on, source, groups, cut, frames, divisor(rows));
    });
    if (cut.totals)
        join(groups, cut, cut.per_group, on);
}

template <class Sample>
void through_library(fft_plan& plan, const windowed_frames<Sample>& source,
                     const power_groups& groups, const queue& on)
{
    const std::size_t frames = groups.streams * groups.frames;
    const cf32* staged = stage_batch(plan, stream_frames(source, groups.frames), 0, frames, on);
    join(groups, spectra{plan.run(staged, frames, on), groups.frames * groups.size},
         std::min(groups.averages, groups.frames), on);
}

} // namespace powers
} // namespace

template <class Sample>
void spectrometer_cuda(fft_plan& plan, const windowed_frames<Sample>& source,
                       const power_groups& groups, scratch& totals, const queue& on)
{
    plan.in_groups(groups.streams, groups.frames, [&](std::size_t first, std::size_t count) {
        power_groups some = groups.of_stream(first);
        some.streams = count;
        if (plan.is_in_kernel())
            powers::in_own_kernel(source.of_stream(first), some, totals, on);
        else
            powers::through_library(plan, source.of_stream(first), some, on);
    });
}

CUDSP_INSTANTIATE_SPECTROMETER(spectrometer_cuda, float)
CUDSP_INSTANTIATE_SPECTROMETER(spectrometer_cuda, cf32)
CUDSP_INSTANTIATE_SPECTROMETER(spectrometer_cuda, sc16)

} // namespace gr::cudsp::dsp
