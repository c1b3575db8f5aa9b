// SPDX-License-Identifier: GPL-3.0-or-later
#include "dsp/spectral/fft/thirds.cuh"
#include "dsp/spectral/fft/windowed_fft.h"

namespace gr::cudsp::dsp
{

template <class Sample>
void windowed_fft_cuda(fft_plan& plan, const windowed_frames<Sample>& frames, std::size_t count,
                       cf32* output, unsigned rotation, const queue& on)
{
    const frame_rows bins{output, frames.size, rotation};
    // cuFFT is as quick only where it needs no pass before or after it.
    if (in_thirds::suits(plan.size()) && !(frames.plain() && bins.plain()))
        in_thirds::transform_frames(plan, frames, bins, count, on);
    else
        transform_frames<8192>(plan, frames, bins, count, on);
}

template void windowed_fft_cuda(fft_plan&, const windowed_frames<float>&, std::size_t, cf32*,
                                unsigned, const queue&);
template void windowed_fft_cuda(fft_plan&, const windowed_frames<cf32>&, std::size_t, cf32*,
                                unsigned, const queue&);

} // namespace gr::cudsp::dsp
