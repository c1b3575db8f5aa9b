// SPDX-License-Identifier: GPL-3.0-or-later
#include <gr-cudsp/dsp/aligned_packet.h>

#include "device/launch.cuh"
#include "dsp/matrix/port_matrix.h"

namespace gr::cudsp::dsp
{
namespace
{
namespace mixing
{

constexpr unsigned threads = 128;

/// Of each port, a thread takes 32 bytes.
template <class T>
constexpr int samples = 32 / sizeof(T);

template <class T>
struct product {
    port_addresses inputs, outputs;
    const T* weights;
    unsigned ninputs, noutputs, groups;
    std::size_t count;
};

__device__ inline float multiply_add(float a, float b, float sum) { return fmaf(a, b, sum); }
using dsp::multiply_add;

/// Neighbouring blocks make the groups of the same samples, and so find them in the cache.
template <class T, int Group>
__global__ void __launch_bounds__(threads, 4) mix_ports(const __grid_constant__ product<T> job)
{
    using column = aligned_packet<T, Group>;
    const unsigned group = blockIdx.x % job.groups;
    const std::size_t tile = std::size_t{blockIdx.x / job.groups} * samples<T> * threads;
    const unsigned last = min(job.count - tile, std::size_t{samples<T> * threads}) - 1;
    const column* __restrict__ weights =
        reinterpret_cast<const column*>(job.weights) + group * job.ninputs;
    T sums[Group][samples<T>] = {};
#pragma unroll 2
    for (unsigned port = 0; port < job.ninputs; port++) {
        const T* input = job.inputs.template of<const T>(port) + tile;
        T x[samples<T>];
#pragma unroll
        for (int k = 0; k < samples<T>; k++)
            x[k] = input[min(k * threads + threadIdx.x, last)];
        const column a = weights[port];
#pragma unroll
        for (int row = 0; row < Group; row++)
#pragma unroll
            for (int k = 0; k < samples<T>; k++)
                sums[row][k] = multiply_add(a.at[row], x[k], sums[row][k]);
    }
#pragma unroll
    for (int row = 0; row < Group; row++) {
        if (group * Group + row >= job.noutputs)
            break;
        T* output = job.outputs.template of<T>(group * Group + row) + tile;
#pragma unroll
        for (int k = 0; k < samples<T>; k++)
            if (k * threads + threadIdx.x <= last)
                output[k * threads + threadIdx.x] = sums[row][k];
    }
}

} // namespace mixing
} // namespace

template <class T>
void port_matrix<T>::process_on_gpu(const call& piece, const queue& on)
{
    using namespace mixing;
    const std::size_t group = group_for(piece.noutputs);
    const product<T> job{d_inputs.send(piece.inputs, piece.ninputs, on),
                         d_outputs.send(piece.outputs, piece.noutputs, on),
                         d_weights.data(),
                         unsigned(piece.ninputs),
                         unsigned(piece.noutputs),
                         unsigned(ceil_div(piece.noutputs, group)),
                         piece.noutput_items};
    const auto tiles = unsigned(ceil_div(job.count, samples<T> * mixing::threads));
    launch(group == 2   ? mix_ports<T, 2>
           : group == 4 ? mix_ports<T, 4>
                        : mix_ports<T, 8>,
           {tiles * job.groups, mixing::threads}, on, job);
}

template void port_matrix<float>::process_on_gpu(const call&, const queue&);
template void port_matrix<cf32>::process_on_gpu(const call&, const queue&);

} // namespace gr::cudsp::dsp
