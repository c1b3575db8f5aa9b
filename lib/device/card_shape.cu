// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/environment.h"
#include "device/card_shape.cuh"
#include "device/cuda_driver.cuh"

#include <algorithm>
#include <vector>

namespace gr::cudsp::dsp
{
namespace
{

constexpr int reserved_block_bytes = 1 << 10; // by the driver

card_shape read_shape(int gpu)
{
    const auto shared_kib = whole_number_in("CUDSP_SHARED_KIB", 64, 1024);

    // A product takes six of bfloat16. The data centres' tensor cores do 16 or more for each of
    // the ordinary cores', and those of GeForces and their kin 2 to 4.
    constexpr int quick_tensor_cores[] = {80, 90, 100, 103};
    return {attribute(gpu, CU_DEVICE_ATTRIBUTE_MULTIPROCESSOR_COUNT),
            attribute(gpu, CU_DEVICE_ATTRIBUTE_MAX_THREADS_PER_MULTIPROCESSOR),
            std::min(attribute(gpu, CU_DEVICE_ATTRIBUTE_MAX_SHARED_MEMORY_PER_MULTIPROCESSOR),
                     shared_kib.value_or(1024) << 10),
            std::count(std::begin(quick_tensor_cores), std::end(quick_tensor_cores),
                       compute_capability(gpu)) > 0};
}

} // namespace

int card_shape::tile_bytes(int blocks) const
{
    return std::clamp(shared_bytes / blocks, most_block_bytes / 2, most_block_bytes) -
           reserved_block_bytes;
}

int card_shape::resident_blocks(int block_threads, std::size_t block_bytes, int spared) const
{
    return std::clamp<int>((shared_bytes - spared) / (block_bytes + reserved_block_bytes), 1,
                           threads / block_threads);
}

const card_shape& shape_of(const device& gpu)
{
    static const std::vector<card_shape> shapes = [&] {
        int count = 0;
        check_cuda(cudaGetDeviceCount(&count), gpu.index(), "counting the GPUs");
        std::vector<card_shape> all;
        for (int index = 0; index < count; index++)
            all.push_back(read_shape(index));
        return all;
    }();
    return shapes.at(gpu.index());
}

} // namespace gr::cudsp::dsp
