// SPDX-License-Identifier: GPL-3.0-or-later
#include "dsp/spectral/fft/transform_frames.cuh"
#include "dsp/spectral/fft/windowed_fft.h"

namespace gr::cudsp::dsp
{

template <class Sample>
void windowed_fft_cuda(fft_plan& plan, const windowed_frames<Sample>& frames, std::size_t count,
                       cf32* output, unsigned rotation, const queue& on)
{
    transform_frames<8192>(plan, frames, frame_rows{output, frames.size, rotation}, count, on);
}

template void windowed_fft_cuda(fft_plan&, const windowed_frames<float>&, std::size_t, cf32*,
                                unsigned, const queue&);
template void windowed_fft_cuda(fft_plan&, const windowed_frames<cf32>&, std::size_t, cf32*,
                                unsigned, const queue&);

} // namespace gr::cudsp::dsp
