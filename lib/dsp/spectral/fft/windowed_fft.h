// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "dsp/spectral/fft/fft_plan.h"
#include "dsp/spectral/fft/windowed_frames.h"

namespace gr::cudsp::dsp
{

/// FFTs of whole frames, as GNU Radio's: unscaled, with the window before any shift.
class CUDSP_API windowed_fft
{
public:
    /// \param shift puts 0 Hz in the middle of the output, or for the inverse of the input
    windowed_fft(const device& where, std::int64_t size, bool is_forward, bool shift);

    std::size_t size() const { return d_plan.size(); }

    /// An empty window is all ones.
    void set_window(const std::vector<float>& window);

    /// Sample is float or cf32.
    template <class Sample>
    CUDSP_API void process(const Sample* input, cf32* output, std::size_t frames,
                           stream_handle stream);

private:
    /// Negating every other sample moves the spectrum by half, with no pass over it.
    bool shifts_by_signs() const { return d_shift && d_plan.is_forward() && size() % 2 == 0; }

    device d_device;
    fft_plan d_plan;
    bool d_shift;
    array<float> d_window;
};

/// Bin k goes to place k + rotation, which wraps.
template <class Sample>
void windowed_fft_cuda(fft_plan& plan, const windowed_frames<Sample>& frames, std::size_t count,
                       cf32* output, unsigned rotation, const queue& on);

} // namespace gr::cudsp::dsp
