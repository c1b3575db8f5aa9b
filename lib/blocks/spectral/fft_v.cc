// SPDX-License-Identifier: GPL-3.0-or-later
#include <gr-cudsp/fft_v.h>

#include "blocks/base/ports.h"
#include "dsp/spectral/fft/windowed_fft.h"
#include "dsp/spectral/fft/wisdom.h"

#include <gnuradio/fft/fft.h>

#include <climits>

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

template <class Sample>
class fft_block final : public fft_v<Sample>
{
public:
    fft_block(const dsp::device& where, dsp::windowed_fft transform)
        : fft_v<Sample>("fft_v", ports(1, transform.size() * sizeof(Sample)),
                        ports(1, transform.size() * sizeof(gr_complex)), where),
          d_transform(std::move(transform))
    {
    }

    bool set_window(const std::vector<float>& window) override
    {
        if (!window.empty() && window.size() != d_transform.size())
            return false;
        this->locked([&] { d_transform.set_window(window); });
        return true;
    }

    void process(const call& piece) override
    {
        d_transform.process(piece.in<dsp::native<Sample>>(), piece.out<dsp::cf32>(),
                            piece.noutput_items, piece.stream);
    }

private:
    dsp::windowed_fft d_transform;
};

} // namespace

void thread_setting::set_nthreads(std::int64_t n)
{
    d_nthreads = dsp::check_count("nthreads", n, 1, INT_MAX);
}

template <class Sample>
auto fft_v<Sample>::make(std::int64_t fft_size, bool forward, const std::vector<float>& window,
                         bool shift, std::int64_t nthreads, const std::string& device) -> sptr
{
    return make_on(device, [&](const dsp::device& where) {
        dsp::windowed_fft transform(where, fft_size, forward, shift);
        transform.set_window(window);
        auto made = gnuradio::make_block_sptr<fft_block<Sample>>(where, std::move(transform));
        made->set_nthreads(nthreads);
        return made;
    });
}

template class fft_v<gr_complex>;
template class fft_v<float>;

} // namespace gr::cudsp
