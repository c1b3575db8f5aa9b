// SPDX-License-Identifier: GPL-3.0-or-later
#include "device/copy_batch.h"
#include "device/cuda_call.cuh"
#include "device/runtime.h"

namespace gr::cudsp::dsp
{

void copy_batch::enqueue_cuda(const queue& on)
{
#if CUDART_VERSION >= 13000
    if (d_to.size() > 1) {
        const gpu_scope scope(on.where.index());
        cudaMemcpyAttributes attributes{};
        attributes.srcAccessOrder = cudaMemcpySrcAccessOrderStream;
        std::size_t applies_from = 0;
        check_cuda(cudaMemcpyBatchAsync(d_to.data(), d_from.data(), d_bytes.data(), d_to.size(),
                                        &attributes, &applies_from, 1, on.stream),
                   on.where.index(), "copying");
        return;
    }
#endif
    for (std::size_t i = 0; i < d_to.size(); i++)
        runtime_of(on.where).copy(d_to[i], d_from[i], d_bytes[i], on.stream);
}

} // namespace gr::cudsp::dsp
