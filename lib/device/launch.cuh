// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "device/card_shape.cuh"
#include "device/queue.h"
#include "device/streams.h"

#include <cuda_pipeline.h>

#include <algorithm>

namespace gr::cudsp::dsp
{

struct launch_shape {
    dim3 grid;
    dim3 block;
    std::size_t shared_bytes = 0; ///< dynamic shared memory, up to card_shape::most_block_bytes
};

/// The kernel's dynamic shared memory, aligned to 16 bytes.
template <class T>
__device__ inline T* dynamic_shared()
{
    extern __shared__ float4 dynamic_shared_memory[];
    return reinterpret_cast<T*>(dynamic_shared_memory);
}

/// Returns when all that the block has started to copy to shared memory has arrived.
__device__ inline void await_staging()
{
    __pipeline_commit();
    __pipeline_wait_prior(0);
    __syncthreads();
}

/// Enqueues a kernel, and throws if that is refused.
template <class... Parameters, class... Arguments>
void launch(void (*kernel)(Parameters...), const launch_shape& shape, const queue& on,
            const Arguments&... arguments)
{
    const int gpu = on.where.index();
    const gpu_scope scope(gpu);
    require_room_to_load(kernel, gpu);
    // One constant for all callers: the limit belongs to the kernel, which threads share.
    if (shape.shared_bytes > card_shape::unasked_block_bytes)
        check_cuda(cudaFuncSetAttribute(kernel, cudaFuncAttributeMaxDynamicSharedMemorySize,
                                        card_shape::most_block_bytes),
                   gpu, "reserving shared memory");
    kernel<<<shape.grid, shape.block, shape.shared_bytes, on.stream>>>(arguments...);
    check_cuda(cudaGetLastError(), gpu, "launching a kernel");
}

/// launch(), with the job's streams along the third axis: of the grid, and of the block if that
/// has one.
template <class Job, class... Parameters, class... Arguments>
void launch_streams(void (*kernel)(Job, Parameters...), launch_shape shape, const queue& on,
                    const Job& all, const Arguments&... arguments)
{
    const std::size_t most = most_grid_rows * shape.block.z;
    for (std::size_t first = 0; first < all.streams; first += most) {
        Job some = all.of_stream(first);
        some.streams = std::min<std::size_t>(most, all.streams - first);
        shape.grid.z = (some.streams + shape.block.z - 1) / shape.block.z;
        launch(kernel, shape, on, some, arguments...);
    }
}

} // namespace gr::cudsp::dsp
