// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <gr-cudsp/block.h>
#include <gr-cudsp/thread_setting.h>

namespace gr::cudsp
{

/// The FFT of each vector, of any size, with no factor of 1 / size. The window, which may be
/// empty, comes before any shift. On a GPU, all sizes but the powers of two from 16 to 8192
/// need cuFFT.
template <class Sample>
class CUDSP_API fft_v : public sync_block, public thread_setting
{
public:
    using sptr = std::shared_ptr<fft_v>;

    /// \param shift 0 Hz is in the middle of the output or, if not `forward`, of the input
    static sptr make(std::int64_t fft_size, bool forward, const std::vector<float>& window,
                     bool shift = false, std::int64_t nthreads = 1,
                     const std::string& device = "auto");

    /// Returns false, and changes nothing, for a wrong length.
    virtual bool set_window(const std::vector<float>& window) = 0;

protected:
    using sync_block::sync_block;
};

using fft_vcc = fft_v<gr_complex>;
using fft_vfc = fft_v<float>;

} // namespace gr::cudsp
