// SPDX-License-Identifier: GPL-3.0-or-later
#include "dsp/spectral/fft/fft_plan.h"
#include "dsp/spectral/fft/wisdom.h"

#include <fftw3.h>

namespace gr::cudsp::dsp
{
namespace
{

/// Timed plans are up to 60% faster, as stock's are. This size takes about 4 s to time.
constexpr std::size_t largest_timed_size = 1 << 20;

fftwf_complex* as_fftw(const cf32* samples)
{
    return reinterpret_cast<fftwf_complex*>(const_cast<cf32*>(samples));
}

class fftw final : public fft_library
{
public:
    fftw(int size, bool is_forward, int batch)
    {
        const array<cf32> from(device::cpu(), std::size_t(size) * batch),
            to(device::cpu(), from.size());
        d_plan.reset(plan_with_wisdom(from.size() <= largest_timed_size, [&](unsigned flags) {
            return fftwf_plan_many_dft(1, &size, batch, as_fftw(from.data()), nullptr, 1, size,
                                       as_fftw(to.data()), nullptr, 1, size,
                                       is_forward ? FFTW_FORWARD : FFTW_BACKWARD, flags);
        }));
    }

    void run(const cf32* from, cf32* to, std::size_t, const queue&) override
    {
        fftwf_execute_dft(d_plan.get(), as_fftw(from), as_fftw(to));
    }

private:
    std::unique_ptr<fftwf_plan_s, void (*)(fftwf_plan)> d_plan{nullptr, fftwf_destroy_plan};
};

} // namespace

std::unique_ptr<fft_library> make_fftw(std::size_t size, bool is_forward, std::size_t batch)
{
    return std::make_unique<fftw>(size, is_forward, batch);
}

} // namespace gr::cudsp::dsp
