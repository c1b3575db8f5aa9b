// SPDX-License-Identifier: GPL-3.0-or-later
#include "dsp/elementwise/pointwise.h"

namespace gr::cudsp::dsp::operations
{

functor_operation::functor_operation(const placement& at, const light_operation& kernels,
                                     const void* functor, sample_type input, sample_type output,
                                     std::int64_t vlen)
    : operation(at, {one_port(input, vlen), one_port(output, vlen)}), d_kernels(kernels),
      d_functor(functor)
{
    port_list& inputs = d_layout.inputs;
    const bool folds = kernels.info.shape == functor_shape::fold;
    inputs.least = folds ? kernels.info.least_inputs : kernels.inputs.size();
    inputs.most = folds ? any_number : inputs.least;
    inputs.has_axis = inputs.most > 1;
    d_layout.history = 1 + kernels.reads_previous;
    d_layout.has_state = kernels.reads_previous || kernels.reads_index;
    if (d_layout.has_state)
        hold_streams();
    if (at.in_flowgraph || d_layout.has_state)
        return;
    // Each sample stands alone, so an array of any shape takes one launch.
    inputs.vlen = d_layout.outputs.vlen = 1;
    if (!inputs.has_axis)
        d_layout.frames.emplace();
}

outcome functor_operation::process(const call& piece)
{
    d_kernels.process(where(), d_functor, piece, d_layout.inputs.vlen, d_layout.streams);
    return piece;
}

} // namespace gr::cudsp::dsp::operations
