// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <gr-cudsp/dsp/call.h>

#include "device/queue.h"
#include "dsp/gather/row_copy.h"
#include "dsp/scan/rules.h"
#include "dsp/scratch.h"

#include <array>

namespace gr::cudsp::dsp
{

/// For the steps of pieces of a call, of pieces of those, and so on. It serves one rule and
/// one layout.
using scan_levels = std::array<scratch, 8>;

/// Each stream has a state of its own. The streams are rows or, if an item's stride is more
/// than 1, all the elements of vectors.
template <class Rule>
struct scan_job {
    Rule rule;
    const typename Rule::input* input;
    typename Rule::output* output;
    typename Rule::kept* states;
    std::size_t items, streams = 1;
    strides input_strides = {}, output_strides = {};

    bool is_in_vectors() const { return input_strides.item > 1; }

    CUDSP_HOST_DEVICE scan_job of_stream(std::size_t stream) const
    {
        scan_job one = *this;
        one.input += stream * input_strides.stream;
        one.output += stream * output_strides.stream;
        one.states += stream;
        one.rule.skip_streams(stream);
        return one;
    }
};

template <class Rule>
CUDSP_API void run_scan(const scan_job<Rule>& job, scan_levels& levels, const queue& on);

/// With an alpha of 1 nothing is remembered, not even a NaN.
template <class T>
void run_single_pole(scan_job<averaging<T>> job, scan_levels& levels, const queue& on)
{
    if (job.rule.alpha == 1 && job.items) {
        const std::size_t last = (job.items - 1) * job.input_strides.item;
        copy_rows(job.output, job.output_strides.stream, job.input, job.input_strides.stream,
                  last, job.is_in_vectors() ? 1 : job.streams, on);
        zero(on.where, job.states, job.streams * sizeof(*job.states), on.stream);
        job.input += last, job.output += last, job.items = 1;
    }
    run_scan(job, levels, on);
}

template <class Rule>
void scan_cuda(const scan_job<Rule>& job, scratch* levels, const queue& on);

} // namespace gr::cudsp::dsp
