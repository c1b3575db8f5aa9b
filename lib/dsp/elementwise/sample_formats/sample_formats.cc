// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/arguments.h"
#include "core/volk_runs.h"
#include "device/runtime.h"
#include "dsp/elementwise/sample_formats/kernels.h"

#include <volk/volk.h>

#include <algorithm>

namespace gr::cudsp::dsp
{
namespace
{

// Plain loops over a block in the cache, which the compiler vectorises.
void sum_saturating_cpu(const sum_call& call, const queue&)
{
    constexpr std::size_t block = 2048;
    for (std::size_t first = 0; first < 2 * call.count; first += block) {
        const std::size_t count = std::min(block, 2 * call.count - first);
        std::int32_t sums[block] = {};
        for (int k = 0; k < call.input_count; k++) {
            const auto* values = reinterpret_cast<const std::int16_t*>(call.inputs[k]) + first;
            for (std::size_t i = 0; i < count; i++)
                sums[i] += values[i];
        }
        auto* output = reinterpret_cast<std::int16_t*>(call.output) + first;
        for (std::size_t i = 0; i < count; i++)
            output[i] = static_cast<std::int16_t>(std::clamp(sums[i], -32768, 32767));
    }
}

void convert_planar_cpu(const planar_call& call, const queue&)
{
    in_volk_runs(call.count, [&](std::size_t at, unsigned count) {
        if (call.to_planar)
            volk_32fc_deinterleave_32f_x2(call.i + at, call.q + at, call.samples + at, count);
        else
            volk_32f_x2_interleave_32fc(call.samples + at, call.i + at, call.q + at, count);
    });
}

void convert_planar(const planar_call& call, const queue& on)
{
    if (call.count)
        CUDSP_KERNEL(on.where, convert_planar)(call, on);
}

} // namespace

void sum_saturating(const device& where, const std::vector<const sc16*>& inputs, sc16* output,
                    std::size_t count, stream_handle stream)
{
    const auto input_count =
        check_count("the number of inputs", std::int64_t(inputs.size()), 1, limits::links);
    sum_call call{{}, int(input_count), output, count};
    std::copy(inputs.begin(), inputs.end(), call.inputs);
    if (count)
        CUDSP_KERNEL(where, sum_saturating)(call, {where, stream});
}

void interleave(const device& where, const float* i, const float* q,
                std::complex<float>* output, std::size_t count, stream_handle stream)
{
    convert_planar({const_cast<float*>(i), const_cast<float*>(q), output, count, false},
                   {where, stream});
}

void deinterleave(const device& where, const std::complex<float>* input, float* i, float* q,
                  std::size_t count, stream_handle stream)
{
    convert_planar({i, q, const_cast<std::complex<float>*>(input), count, true},
                   {where, stream});
}

} // namespace gr::cudsp::dsp
