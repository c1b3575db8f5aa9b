// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <cuda_runtime.h>

struct CUctx_st;

namespace gr::cudsp::dsp
{

/// Throws std::runtime_error naming the GPU, what was being done and CUDA's reason.
void check_cuda(cudaError_t status, int gpu, const char* doing);

/// A device_scope, by the GPU's number.
class gpu_scope
{
public:
    explicit gpu_scope(int gpu);
    ~gpu_scope();
    gpu_scope(const gpu_scope&) = delete;
    gpu_scope& operator=(const gpu_scope&) = delete;

private:
    CUctx_st* d_previous = nullptr;
};

} // namespace gr::cudsp::dsp
