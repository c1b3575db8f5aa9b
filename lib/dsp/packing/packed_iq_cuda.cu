// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/arithmetic.h"
#include "device/launch.cuh"
#include "dsp/packing/kernels.h"

namespace gr::cudsp::dsp
{
namespace
{

constexpr unsigned packing_threads = 256;

__global__ void unpack_samples(const unpack_iq call)
{
    const std::size_t index = std::size_t{blockIdx.x} * packing_threads + threadIdx.x;
    if (index < call.count)
        call.samples[index] = unpacked_sample(call, index);
}

__global__ void pack_bytes(const pack_iq call)
{
    const std::size_t index = std::size_t{blockIdx.x} * packing_threads + threadIdx.x;
    if (index < packed_bytes(call.count, call.bits))
        call.bytes[index] = packed_byte(call, index);
}

launch_shape thread_for_each(std::size_t count)
{
    return {unsigned(ceil_div(count, packing_threads)), packing_threads};
}

} // namespace

void unpack_iq_cuda(const unpack_iq& call, const queue& on)
{
    launch(unpack_samples, thread_for_each(call.count), on, call);
}

void pack_iq_cuda(const pack_iq& call, const queue& on)
{
    launch(pack_bytes, thread_for_each(packed_bytes(call.count, call.bits)), on, call);
}

} // namespace gr::cudsp::dsp
