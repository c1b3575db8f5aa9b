// SPDX-License-Identifier: GPL-3.0-or-later
#include "dsp/spectral/fft/wisdom.h"

#include <gnuradio/fft/fft.h>

namespace gr::cudsp
{
namespace
{

/// Stock blocks may plan on other threads while ours do.
[[gnu::constructor]] void share_planner_with_stock()
{
    dsp::guard_fftw_planner([](const std::function<void()>& use) {
        const std::lock_guard lock(gr::fft::planner::mutex());
        use();
    });
}

} // namespace
} // namespace gr::cudsp
