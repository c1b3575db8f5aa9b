// SPDX-License-Identifier: GPL-3.0-or-later
#include "device/launch.cuh"
#include "dsp/channel/engine/batch/adjoint_kernels.h"
#include "dsp/channel/engine/batch/drawn_rays.h"
#include "dsp/channel/engine/batch/jobs.h"
#include "dsp/channel/engine/batch/response_kernels.h"

namespace gr::cudsp::dsp
{
namespace
{

template <class Job>
__global__ void run_each_job(const __grid_constant__ Job job, int columns)
{
    if (const int column = blockIdx.x * blockDim.x + threadIdx.x; column < columns)
        job(column, blockIdx.y);
}

} // namespace

template <class Job>
void run_jobs_cuda(const Job& job, int columns, int rows, const queue& on)
{
    // Few jobs are long ones, so they are spread over many multiprocessors.
    const unsigned threads = std::size_t(columns) * rows > 1 << 16 ? 256 : 32;
    launch(run_each_job<Job>, {{ceil_div(unsigned(columns), threads), unsigned(rows)}, threads},
           on, job, columns);
}

template void run_jobs_cuda(const lay_out_streams&, int, int, const queue&);
template void run_jobs_cuda(const place_paths&, int, int, const queue&);
template void run_jobs_cuda(const draw_clusters&, int, int, const queue&);
template void run_jobs_cuda(const apply_antennas&, int, int, const queue&);
template void run_jobs_cuda(const list_paths&, int, int, const queue&);
template void run_jobs_cuda(const adjoint_of_moving&, int, int, const queue&);
template void run_jobs_cuda(const negate_phases&, int, int, const queue&);

} // namespace gr::cudsp::dsp
