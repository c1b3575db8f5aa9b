// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "device/queue.h"
#include "dsp/scan/rules.h"
#include "dsp/scratch.h"

#include <array>

namespace gr::cudsp::dsp
{

/// For the steps of pieces of a call, of pieces of those, and so on. It serves one rule and
/// vlen.
using scan_levels = std::array<scratch, 8>;

/// Each of the `vlen` elements of an item is a stream with a state of its own.
template <class Rule>
struct scan_job {
    Rule rule;
    const typename Rule::input* input;
    typename Rule::output* output;
    typename Rule::kept* states;
    std::size_t items, vlen;
};

template <class Rule>
CUDSP_API void run_scan(const scan_job<Rule>& job, scan_levels& levels, const queue& on);

/// With an alpha of 1 nothing is remembered, not even a NaN.
template <class T>
void run_single_pole(scan_job<averaging<T>> job, scan_levels& levels, const queue& on)
{
    if (job.rule.alpha == 1 && job.items) {
        const std::size_t last = (job.items - 1) * job.vlen;
        copy(on.where, job.output, job.input, last * sizeof(T), on.stream);
        zero(on.where, job.states, job.vlen * sizeof(*job.states), on.stream);
        job = {job.rule, job.input + last, job.output + last, job.states, 1, job.vlen};
    }
    run_scan(job, levels, on);
}

template <class Rule>
void scan_cuda(const scan_job<Rule>& job, scratch* levels, const queue& on);

} // namespace gr::cudsp::dsp
