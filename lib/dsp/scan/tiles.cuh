// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "device/launch.cuh"
#include "device/warp.cuh"
#include "dsp/scan/walk.cuh"

#include <cuda_pipeline.h>

#include <atomic>

/**
 * A scan of a stream of samples, in one pass. Each block joins the steps of its tile and posts
 * the result. A group has as many tiles as a block has threads, so a block learns where it
 * starts from one note a thread, and from the state that the group before it ended in.
 *
 * A block waits only for earlier ones, which start first, as CUB's scan assumes too. The order
 * of the joins is fixed, so rounding does not depend on timing.
 */
namespace gr::cudsp::dsp::tile_scan
{

constexpr int threads = 256, warps = threads / warp;

template <class Step>
__device__ Step from_earlier_lane(const Step& step, int distance)
{
    int words[sizeof(Step) / sizeof(int)];
    memcpy(words, &step, sizeof(Step));
#pragma unroll
    for (int& word : words)
        word = __shfl_up_sync(~0U, word, distance);
    Step moved;
    memcpy(&moved, words, sizeof(Step));
    return moved;
}

/// The steps of all the earlier threads of the block, joined.
template <class Step>
__device__ Step join_earlier_threads(Step own, Step* of_warps)
{
    const int lane = threadIdx.x % warp;
#pragma unroll
    for (int distance = 1; distance < warp; distance *= 2) {
        const Step earlier = from_earlier_lane(own, distance);
        if (lane >= distance)
            own = earlier.then(own);
    }
    if (lane == warp - 1)
        of_warps[threadIdx.x / warp] = own;
    const Step earlier_lanes = from_earlier_lane(own, 1);
    __syncthreads();
    Step earlier;
    for (unsigned other = 0; other < threadIdx.x / warp; other++)
        earlier = earlier.then(of_warps[other]);
    return lane ? earlier.then(earlier_lanes) : earlier;
}

/// A value that one block leaves for others. Each word carries the number of the call that
/// wrote it, so that it needs neither a fence nor clearing.
template <class T>
struct note {
    static constexpr int count = sizeof(T) / sizeof(unsigned);
    volatile std::uint64_t words[count];

    __device__ void post(const T& value, unsigned call)
    {
        unsigned parts[count];
        memcpy(parts, &value, sizeof(T));
#pragma unroll
        for (int i = 0; i < count; i++)
            words[i] = std::uint64_t{call} << 32 | parts[i];
    }

    __device__ T await(unsigned call) const
    {
        unsigned parts[count];
        for (;; __nanosleep(400)) {
            bool is_whole = true;
#pragma unroll
            for (int i = 0; i < count; i++) {
                const std::uint64_t word = words[i];
                parts[i] = unsigned(word);
                is_whole &= word >> 32 == call;
            }
            if (is_whole)
                break;
        }
        T value;
        memcpy(&value, parts, sizeof(T));
        return value;
    }
};

template <class Rule>
struct notes {
    note<typename walk<Rule>::news>* of_tiles;
    note<typename Rule::state>* of_groups;
    unsigned call;

    __device__ notes of_stream(std::size_t stream) const
    {
        return {of_tiles + stream * gridDim.x, of_groups + stream * (gridDim.x / threads + 1),
                call};
    }
};

/// A tile passes through shared memory, where a thread's run is odd so that neighbours use
/// different banks. Large tiles keep the memory busy while blocks wait for each other. Four
/// small ones fit in the 100 KiB of a GeForce's multiprocessor.
template <class Rule, bool Large>
struct tile {
    static constexpr int input_bytes = sizeof(typename Rule::input),
                         sample_bytes =
                             std::max<int>(input_bytes, sizeof(typename Rule::output));
    static constexpr int run = sample_bytes > 8   ? (Large ? 9 : 5)
                               : sample_bytes > 4 ? (Large ? 25 : 11)
                                                  : (Large ? 51 : 23),
                         items = threads * run;
    static constexpr int bytes = items * sample_bytes +
                                 2 * warps * sizeof(typename Rule::step) +
                                 sizeof(typename Rule::state);
};

/// The state at the start of the thread's run, whose step is `own`. A rule with other news than
/// its step has an overload.
template <class Rule>
__device__ auto starting_state(const scan_job<Rule>& job, const notes<Rule>& all,
                               const typename Rule::step& own, typename Rule::step* of_warps)
{
    auto* shared = reinterpret_cast<typename Rule::state*>(of_warps + 2 * warps);
    const unsigned place = blockIdx.x % threads, group = blockIdx.x / threads;
    const bool is_last = threadIdx.x == threads - 1;
    const auto earlier_runs = join_earlier_threads(own, of_warps),
               whole = earlier_runs.then(own);
    typename Rule::state start{};
    if (is_last) {
        if (group == 0) {
            start = *job.states;
            __threadfence(); // the note lets the last tile overwrite it
        }
        all.of_tiles[blockIdx.x].post(whole, all.call);
        if (group > 0)
            start = all.of_groups[group - 1].await(all.call);
    }
    typename Rule::step earlier;
    if (threadIdx.x < place)
        earlier = all.of_tiles[blockIdx.x - place + threadIdx.x].await(all.call);
    earlier = join_earlier_threads(earlier, of_warps + warps);
    if (is_last) {
        *shared = start = earlier.apply(start);
        if (place == threads - 1)
            all.of_groups[group].post(whole.apply(start), all.call);
    }
    __syncthreads();
    return earlier_runs.apply(*shared);
}

/// If `Strided`, its streams are the elements of vectors.
template <class Rule, bool Strided, bool Large>
__global__ void __launch_bounds__(threads, 4)
    scan_tiles(const scan_job<Rule> batch, const notes<Rule> of_batch)
{
    const scan_job<Rule> job = batch.of_stream(blockIdx.z);
    const notes<Rule> all = of_batch.of_stream(blockIdx.z);
    using shape = tile<Rule, Large>;
    using step = typename Rule::step;
    const std::size_t first = std::size_t{blockIdx.x} * shape::items;
    const int count = job.items - first < shape::items ? job.items - first : shape::items;
    const int own_first = threadIdx.x * shape::run, stride = Strided ? job.streams : 1;

    auto* inputs = dynamic_shared<typename Rule::input>();
    // Unrolled with a stride, the addresses would take more registers than there are.
#pragma unroll Strided ? 1 : shape::run
    for (int k = 0; k < shape::run; k++)
        if (int(threadIdx.x) < count - k * threads)
            __pipeline_memcpy_async(inputs + k * threads + threadIdx.x,
                                    job.input + (first + k * threads + threadIdx.x) * stride,
                                    sizeof(*inputs));
    __pipeline_commit();
    walk<Rule> run(job, first + own_first);
    __pipeline_wait_prior(0);
    __syncthreads();

    // Steps past the end change only what comes after them.
    const step own = run.join(shape::run, [&](int k) { return inputs[own_first + k]; });
    auto* of_warps =
        reinterpret_cast<step*>(dynamic_shared<char>() + shape::items * shape::sample_bytes);
    auto state = starting_state(job, all, own, of_warps);

    // Outputs of another size than the inputs would overwrite other threads' inputs.
    auto* outputs = dynamic_shared<typename Rule::output>();
    constexpr bool in_place = sizeof(*inputs) == sizeof(*outputs);
    typename Rule::input kept[shape::run];
    if constexpr (!in_place) {
#pragma unroll
        for (int k = 0; k < shape::run; k++)
            kept[k] = inputs[own_first + k];
        __syncthreads();
    }
    auto* ending = reinterpret_cast<typename Rule::state*>(of_warps);
    const int last = blockIdx.x + 1 == gridDim.x ? count - 1 - own_first : -1;
#pragma unroll
    for (int k = 0; k < shape::run; k++) {
        outputs[own_first + k] = run.next(state, in_place ? inputs[own_first + k] : kept[k]);
        if (k == last)
            *ending = state;
    }
    __syncthreads();
    if (last >= 0 && last < shape::run)
        *job.states = static_cast<typename Rule::kept>(*ending);
#pragma unroll
    for (int k = 0; k < shape::run; k++)
        if (const int i = k * threads + threadIdx.x; i < count)
            (job.output + first * stride)[i * stride] = outputs[i];
}

template <bool Strided, bool Large, class Rule>
void enqueue_tiles(const scan_job<Rule>& job, scratch* levels, const queue& on)
{
    static std::atomic<unsigned> calls;
    const unsigned count = ceil_div(job.items, tile<Rule, Large>::items);
    launch(scan_tiles<Rule, Strided, Large>,
           {{count, 1, unsigned(job.streams)}, threads, tile<Rule, Large>::bytes}, on, job,
           notes<Rule>{levels[0].reserve<note<typename walk<Rule>::news>>(on.where,
                                                                          count * job.streams),
                       levels[1].reserve<note<typename Rule::state>>(
                           on.where, (count / threads + 1) * job.streams),
                       calls++ % ~0U + 1});
}

/// With fewer than three blocks, a multiprocessor idles while they wait for earlier tiles.
template <bool Strided, class Rule>
void enqueue(const scan_job<Rule>& job, scratch* levels, const queue& on)
{
    if (shape_of(on.where).resident_blocks(threads, tile<Rule, true>::bytes) >= 3)
        enqueue_tiles<Strided, true>(job, levels, on);
    else
        enqueue_tiles<Strided, false>(job, levels, on);
}

} // namespace gr::cudsp::dsp::tile_scan
