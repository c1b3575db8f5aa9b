// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "device/launch.cuh"
#include "dsp/scan/scan.h"

/// A scan of vectors, in two passes over the input.
namespace gr::cudsp::dsp::column_scan
{

constexpr int threads = 256;

/// Its inputs are the joined steps of pieces, and its outputs the states at which they start.
template <class Step>
struct chaining : rule_types<Step, Step, typename Step::state> {
    using state = typename Step::state;
    __device__ Step step_of(const Step& joined) const { return joined; }
    __device__ state result(const Step&, state before, state) const { return before; }
};

/// The first pass only joins the pieces' steps. A lone piece starts at the job's states.
template <class Rule>
struct pieces {
    typename Rule::step* joined;
    const typename Rule::state* starts;
};

constexpr int column_items = 64;

/// A thread takes one element of a piece.
template <class Rule, bool Finishes>
__global__ void __launch_bounds__(threads)
    scan_columns(const scan_job<Rule> job, const pieces<Rule> all)
{
    const std::uint32_t column = blockIdx.x * threads + threadIdx.x, vlen = job.streams;
    const std::size_t first = std::size_t{column / vlen} * column_items;
    if (first >= job.items)
        return;
    const int count = job.items - first < column_items ? job.items - first : column_items;
    typename Rule::step joined;
    typename Rule::state state{};
    if (Finishes)
        state = all.starts ? all.starts[column] : typename Rule::state(job.states[column]);
#pragma unroll 8
    for (int k = 0; k < count; k++) {
        const std::size_t i = (first + k) * vlen + column % vlen;
        const auto x = job.input[i];
        if constexpr (Finishes) {
            const auto before = state;
            state = job.rule.step_of(x).apply(before);
            job.output[i] = job.rule.result(x, before, state);
        } else {
            joined = joined.then(job.rule.step_of(x));
        }
    }
    if (!Finishes)
        all.joined[column] = joined;
    else if (job.items <= column_items)
        job.states[column] = static_cast<typename Rule::kept>(state);
}

/// Joins the steps of each piece, scans those to learn where each starts, and then runs them
/// all. The last level, which has one piece, keeps the state.
template <class Rule>
void enqueue(const scan_job<Rule>& job, scratch* levels, const queue& on)
{
    using step = typename Rule::step;
    using state = typename Rule::state;
    const std::size_t count = ceil_div(job.items, column_items), columns = count * job.streams;
    const launch_shape shape{unsigned(ceil_div(columns, threads)), threads};
    if (count == 1)
        return launch(scan_columns<Rule, true>, shape, on, job, pieces<Rule>{});

    char* memory = levels->reserve<char>(on.where, columns * (sizeof(step) + sizeof(state)));
    auto* joined = reinterpret_cast<step*>(memory);
    auto* starts = reinterpret_cast<state*>(joined + columns);
    launch(scan_columns<Rule, false>, shape, on, job, pieces<Rule>{joined, nullptr});
    enqueue<chaining<step>>({{}, joined, starts, job.states, count, job.streams}, levels + 1,
                            on);
    launch(scan_columns<Rule, true>, shape, on, job, pieces<Rule>{nullptr, starts});
}

} // namespace gr::cudsp::dsp::column_scan
