// SPDX-License-Identifier: GPL-3.0-or-later
#include <gr-cudsp/complex_to_mag_squared.h>
#include <gr-cudsp/fft_v.h>
#include <gr-cudsp/keep_one_in_n.h>
#include <gr-cudsp/logpwrfft.h>
#include <gr-cudsp/nlog10_ff.h>
#include <gr-cudsp/single_pole_iir_filter.h>
#include <gr-cudsp/stream_to_vector.h>

#include "blocks/base/ports.h"

#include <gnuradio/fft/window.h>

#include <climits>
#include <numeric>

namespace gr::cudsp
{
namespace
{

template <class Sample>
class log_power_block final : public logpwrfft<Sample>
{
public:
    log_power_block(const std::vector<float>& window, double ref_scale, bool shift,
                    const std::string& device)
        : logpwrfft<Sample>("logpwrfft", sizeof(Sample), window.size() * sizeof(float)),
          d_size(std::int64_t(window.size())),
          d_keep(keep_one_in_n::make(d_size * sizeof(Sample), 1, device)),
          d_mean(single_pole_iir_filter_ff::make(1, d_size, device))
    {
        const double power =
            std::inner_product(window.begin(), window.end(), window.begin(), 0.0);
        const double full_scale = double(d_size) *
                                  dsp::check_positive("the window's power", power) *
                                  std::pow(dsp::check_positive("ref_scale", ref_scale) / 2, 2);
        this->connect_in_series(
            {stream_to_vector::make(sizeof(Sample), d_size, device), d_keep,
             fft_v<Sample>::make(d_size, true, window, shift, 1, device),
             complex_to_mag_squared::make(d_size, device), d_mean,
             nlog10_ff::make(10, d_size, float(-10 * std::log10(full_scale)), device)});
    }

    void set_decimation(double decim) override
    {
        const double whole = std::max(1.0, std::nearbyint(dsp::check_finite("decim", decim)));
        d_decimation = dsp::check_whole("decim", whole, 1, INT_MAX);
        d_keep->set_n(d_decimation);
    }

    void set_sample_rate(double sample_rate) override { set_rates(sample_rate, d_vec_rate); }
    void set_vec_rate(double vec_rate) override { set_rates(d_sample_rate, vec_rate); }

    void set_rates(double sample_rate, double vec_rate)
    {
        // As in stock, a rate of 0 may be set later, and an infinite frame rate keeps every
        // frame.
        if (!std::isinf(vec_rate))
            dsp::check_nonzero("frame_rate", vec_rate);
        set_decimation(dsp::check_finite("sample_rate", sample_rate) / double(d_size) /
                       vec_rate);
        d_sample_rate = sample_rate;
        d_vec_rate = vec_rate;
    }

    void set_average(bool average) override { set_averaging(average, d_alpha); }
    void set_avg_alpha(double avg_alpha) override { set_averaging(d_is_averaging, avg_alpha); }

    void set_averaging(bool average, double avg_alpha)
    {
        dsp::check_finite("avg_alpha", avg_alpha);
        d_mean->set_taps(average ? dsp::check_range("avg_alpha", avg_alpha, 0, 1) : 1);
        d_is_averaging = average;
        d_alpha = avg_alpha;
    }

    std::int64_t decimation() const override { return d_decimation; }
    double sample_rate() const override { return d_sample_rate; }
    double frame_rate() const override { return d_sample_rate / double(d_size * d_decimation); }
    bool average() const override { return d_is_averaging; }
    double avg_alpha() const override { return d_alpha; }

private:
    std::int64_t d_size;
    keep_one_in_n::sptr d_keep;
    single_pole_iir_filter_ff::sptr d_mean;
    std::atomic<std::int64_t> d_decimation = 1;
    std::atomic<double> d_sample_rate = 1, d_vec_rate = 1, d_alpha = 1;
    std::atomic<bool> d_is_averaging = false;
};

} // namespace

template <class Sample>
auto logpwrfft<Sample>::make(double sample_rate, std::int64_t fft_size, double ref_scale,
                             double frame_rate, double avg_alpha, bool average,
                             const std::vector<float>& window, bool shift,
                             const std::string& device) -> sptr
{
    const int size = int(dsp::check_count("fft_size", fft_size, 1, dsp::limits::fft_size));
    if (!window.empty())
        dsp::check_count("the length of the window", std::int64_t(window.size()), size, size);
    auto made = gnuradio::make_block_sptr<log_power_block<Sample>>(
        !window.empty() ? window
        : size > 1      ? fft::window::blackman_harris(size)
                        : std::vector<float>{1},
        ref_scale, shift, device);
    made->set_rates(sample_rate, frame_rate);
    made->set_averaging(average, avg_alpha);
    return made;
}

template class logpwrfft<gr_complex>;
template class logpwrfft<float>;

} // namespace gr::cudsp
