// SPDX-License-Identifier: GPL-3.0-or-later
#include "dsp/filter/moving_average/column_kernels.cuh"
#include "dsp/filter/moving_average/tile_kernels.cuh"

namespace gr::cudsp::dsp
{

template <class Sample>
window_kernels<Sample> window_kernels_cuda(int length, int vlen)
{
    constexpr int batch_samples = 1 << 20; // enough input to hide the launches of all levels
    if (vlen == 1 && length >= tiles::per_thread<Sample>)
        return {tiles::plan_for<Sample>(length), batch_samples, tiles::sum_segments<Sample>,
                tiles::sum_windows<Sample>};
    return {window_plan::by_columns(length, vlen, columns::longest_segment), batch_samples,
            columns::sum_segments<Sample>, columns::sum_windows<Sample>};
}

template window_kernels<float> window_kernels_cuda(int, int);
template window_kernels<cf32> window_kernels_cuda(int, int);

} // namespace gr::cudsp::dsp
