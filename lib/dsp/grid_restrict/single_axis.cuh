// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "device/launch.cuh"
#include "dsp/grid_restrict/halfband_point.cuh"
#include "dsp/grid_restrict/kernels.h"

namespace gr::cudsp::dsp
{

constexpr unsigned single_axis_threads = 256;

/// Restricts the middle axis of an array [outer][axis][inner]. A thread makes Repeats runs of
/// Run consecutive outputs, and has all their loads in flight at once.
template <class Real, int Order, int Run, int Repeats>
__global__ void __launch_bounds__(single_axis_threads)
    restrict_axis(const Real* __restrict__ input, Real* __restrict__ output,
                  restricted_axis axis, unsigned outer, unsigned inner)
{
    using axis_run = halfband_run<Real, Order, Run>;
    const unsigned runs_on_axis = ceil_div(axis.outputs, Run);
    axis_run runs[Repeats];
    unsigned target[Repeats];
    int outputs[Repeats];
#pragma unroll
    for (int i = 0; i < Repeats; i++) {
        const unsigned job = (blockIdx.x * Repeats + i) * single_axis_threads + threadIdx.x;
        const unsigned column = job % inner, line = job / inner / runs_on_axis;
        const int first_output = job / inner % runs_on_axis * Run;
        outputs[i] = line < outer ? axis.outputs - first_output : 0;
        target[i] = (line * axis.outputs + first_output) * inner + column;

        const Real* from = input + min(line, outer - 1) * axis.input.size * inner + column;
        const int first = axis.first + 2 * first_output;
        if (first >= 0 && first + 2 * axis_run::sides - 1 <= axis.input.size) {
#pragma unroll
            for (int k = 0; k < axis_run::points; k++)
                runs[i].x[k] = from[(first + axis_run::position(k)) * inner];
        } else {
#pragma unroll
            for (int k = 0; k < axis_run::points; k++) {
                const int source = axis.input.source(first + axis_run::position(k));
                runs[i].x[k] = source < 0 ? Real(0) : from[source * inner];
            }
        }
    }
#pragma unroll
    for (int i = 0; i < Repeats; i++)
#pragma unroll
        for (int k = 0; k < Run; k++)
            if (k < outputs[i])
                output[target[i] + k * inner] = runs[i].output(k);
}

template <class Real, int Order, int Run, int Repeats>
void launch_single_axis(const Real* input, Real* output, const restricted_axis& axis,
                        unsigned outer, unsigned inner, const queue& on)
{
    const unsigned jobs = outer * ceil_div(axis.outputs, Run) * inner;
    launch(restrict_axis<Real, Order, Run, Repeats>,
           {ceil_div(jobs, single_axis_threads * Repeats), single_axis_threads}, on, input,
           output, axis, outer, inner);
}

} // namespace gr::cudsp::dsp
