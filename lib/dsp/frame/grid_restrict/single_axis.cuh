// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <gr-cudsp/dsp/aligned_packet.h>

#include "device/launch.cuh"
#include "dsp/frame/common/packets.cuh"
#include "dsp/frame/grid_restrict/halfband_point.cuh"
#include "dsp/frame/grid_restrict/kernels.h"

namespace gr::cudsp::dsp
{

constexpr unsigned single_axis_threads = 256;

/// Restricts the middle axis of an array [outer][axis][inner], where `inner` is at least a row.
/// A thread makes Run consecutive outputs, which share their side points.
template <class Real, int Order, int Run>
__global__ void __launch_bounds__(single_axis_threads)
    restrict_outer_axis(const Real* __restrict__ input, Real* __restrict__ output,
                        restricted_axis axis, unsigned outer, unsigned inner)
{
    using axis_run = halfband_run<Real, Order, Run>;
    const unsigned runs_on_axis = ceil_div(axis.outputs, Run);
    const unsigned job = blockIdx.x * single_axis_threads + threadIdx.x;
    const unsigned column = job % inner, line = job / inner / runs_on_axis;
    const int first_output = job / inner % runs_on_axis * Run;
    if (line >= outer)
        return;

    axis_run run;
    const Real* from = input + line * axis.input.size * inner + column;
    const int first = axis.first + 2 * first_output;
    if (first >= 0 && first + 2 * axis_run::sides - 1 <= axis.input.size) {
#pragma unroll
        for (int k = 0; k < axis_run::points; k++)
            run.x[k] = from[(first + axis_run::position(k)) * inner];
    } else {
#pragma unroll
        for (int k = 0; k < axis_run::points; k++) {
            const int source = axis.input.source(first + axis_run::position(k));
            run.x[k] = source < 0 ? Real(0) : from[source * inner];
        }
    }
#pragma unroll
    for (int k = 0; k < Run; k++)
        if (first_output + k < axis.outputs)
            output[(line * axis.outputs + first_output + k) * inner + column] = run.output(k);
}

template <class Real, int Order>
void launch_outer_axis(const Real* input, Real* output, const restricted_axis& axis,
                       unsigned outer, unsigned inner, const queue& on)
{
    constexpr int run = 8;
    const unsigned jobs = outer * ceil_div(axis.outputs, run) * inner;
    launch(restrict_outer_axis<Real, Order, run>,
           {ceil_div(jobs, single_axis_threads), single_axis_threads}, on, input, output, axis,
           outer, inner);
}

/// A group of `lanes` threads makes `span` outputs of a row from `pitch` staged samples.
struct row_groups {
    unsigned lanes, span, spans_in_row, pitch;
};

template <class Real, int Order, int Parts>
__global__ void __launch_bounds__(single_axis_threads)
    restrict_rows(const Real* __restrict__ input, Real* __restrict__ output,
                  restricted_axis axis, unsigned rows, row_groups groups)
{
    using sample = aligned_packet<Real, Parts>;
    const unsigned lane = threadIdx.x % groups.lanes, group = threadIdx.x / groups.lanes;
    const unsigned job = blockIdx.x * (single_axis_threads / groups.lanes) + group;
    const unsigned row = min(job / groups.spans_in_row, rows);
    const int left = job % groups.spans_in_row * groups.span, first = axis.first + 2 * left;
    const int outputs = row < rows ? min(int(groups.span), axis.outputs - left) : 0;
    const sample* from = reinterpret_cast<const sample*>(input) + row * axis.input.size;
    sample* staged =
        dynamic_shared<sample>() + group * groups.pitch + packet_phase(from, first);
    stage_row(staged, from, axis.input, first, outputs ? 2 * (outputs + Order) - 3 : 0, lane,
              groups.lanes);
    await_staging();

    Real* to = output + (row * axis.outputs + left) * Parts;
    for (int i = lane; i < outputs * Parts; i += groups.lanes) {
        const Real* sides = reinterpret_cast<const Real*>(staged + i / Parts * 2) + i % Parts;
        to[i] = halfband_point<Order>(sides[(Order - 1) * Parts], sides, 2 * Parts);
    }
}

template <class Real, int Order, int Parts>
void launch_last_axis(const Real* input, Real* output, const restricted_axis& axis,
                      unsigned rows, unsigned, const queue& on)
{
    using sample = aligned_packet<Real, Parts>;
    constexpr unsigned packet = packet_samples<sample>, lane_outputs = 4 * packet;
    row_groups groups;
    // With fewer than four lanes the groups' margins would not fit in shared memory.
    groups.lanes =
        std::clamp<unsigned>(next_power_of_two(ceil_div(axis.outputs, lane_outputs)), 4, 32);
    groups.span = groups.lanes * lane_outputs;
    groups.spans_in_row = ceil_div(axis.outputs, groups.span);
    groups.pitch = round_up(2 * (groups.span + Order), packet);
    const unsigned in_block = single_axis_threads / groups.lanes;
    launch(restrict_rows<Real, Order, Parts>,
           {ceil_div(rows * groups.spans_in_row, in_block), single_axis_threads,
            in_block * groups.pitch * sizeof(sample)},
           on, input, output, axis, rows, groups);
}

} // namespace gr::cudsp::dsp
