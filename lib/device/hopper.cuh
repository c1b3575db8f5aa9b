// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "device/launch.cuh"

namespace gr::cudsp::dsp
{

/// On other cards, tensor cores are too slow for products of floats in slices, or not measured.
template <class Kernel>
bool runs_hopper_code(Kernel* kernel, const device& gpu)
{
    const gpu_scope scope(gpu.index());
    cudaFuncAttributes code{};
    check_cuda(cudaFuncGetAttributes(&code, kernel), gpu.index(), "loading a kernel");
    return code.binaryVersion == 90 && code.ptxVersion >= 80;
}

} // namespace gr::cudsp::dsp
