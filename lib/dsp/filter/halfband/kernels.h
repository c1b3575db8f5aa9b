// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "dsp/input_history.h"

namespace gr::cudsp::dsp
{

/// One stage. A sample is `parts` floats, and `x` and `output` count in floats.
struct halfband_stage {
    int order, parts;
    stream_view<float> x;
    float* output;
    std::size_t outputs, streams, output_pitch;

    CUDSP_HOST_DEVICE halfband_stage of_stream(std::size_t stream) const
    {
        return {order,   parts,   x.of_stream(stream), output + stream * output_pitch,
                outputs, streams, output_pitch};
    }
};

void halfband_cpu(const halfband_stage& stage, const queue& on);
void halfband_cuda(const halfband_stage& stage, const queue& on);

} // namespace gr::cudsp::dsp
