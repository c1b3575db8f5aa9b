// SPDX-License-Identifier: GPL-3.0-or-later
#include "dsp/filter/designs.h"

#include "dsp/filter/windows.h"

#include <numeric>

namespace gr::cudsp::dsp
{

namespace
{

/// Its edges are worked in float, as stock's are, because rounding decides its length.
std::vector<float> resampler_taps(unsigned up, unsigned down, double fractional_bw)
{
    const float passband = fractional_bw > 0 ? float(fractional_bw) : 0.4F;
    if (passband >= 0.5F)
        reject("fractional_bw", to_text(fractional_bw), "under 0.5");
    const float lower_rate = std::min(1.0F, float(up) / float(down));
    const float transition = lower_rate * (0.5F - passband);
    const float cutoff = lower_rate / 2 - transition / 2;

    constexpr double beta = 7, attenuation = beta / 0.1102 + 8.7;
    const double length = attenuation * up / (22.0 * transition);
    if (length >= limits::designed_taps)
        reject("the length of the filter designed for interpolation " + std::to_string(up) +
                   ", decimation " + std::to_string(down) + " and fractional_bw " +
                   to_text(passband),
               to_text(std::floor(length)),
               "at most " + std::to_string(limits::designed_taps) +
                   ": lower fractional_bw, give taps, or resample in two steps");

    constexpr window_type kaiser = window_type::kaiser;
    const int half = int(length) / 2;
    const double edge = 2 * M_PI * cutoff / up;
    std::vector<float> taps(2 * half + 1);
    for (int n = 0; n <= half; n++)
        taps[half - n] = taps[half + n] = float((n ? std::sin(n * edge) / n : edge) / M_PI *
                                                float(window_weight(kaiser, beta, n, half)));
    const double gain = up / std::accumulate(taps.begin(), taps.end(), 0.0);
    for (float& tap : taps)
        tap = float(tap * gain);
    return taps;
}

/// The bilinear transform of an analogue pole or zero at `corner` radians a sample.
double emphasis_root(double corner)
{
    const double warped = std::tan(corner / 2);
    return (1 - warped) / (1 + warped);
}

double emphasis_corner(double fs, double tau)
{
    return 1 / (check_positive("fs", fs) * check_positive("tau", tau));
}

} // namespace

resampler_design::resampler_design(std::int64_t interpolation, std::int64_t decimation,
                                   bool has_taps, double fractional_bw)
{
    // Given taps belong to the ratio as written. Without, only the reduced one matters.
    const bool reduces = !has_taps && interpolation > 0 && decimation > 0;
    const std::int64_t factor = reduces ? std::gcd(interpolation, decimation) : 1;
    up = check_count("interpolation", interpolation / factor, 1, limits::filter_rate_change);
    down = check_count("decimation", decimation / factor, 1, limits::filter_rate_change);
    check_finite("fractional_bw", fractional_bw);
    if (!has_taps)
        designed = resampler_taps(up, down, fractional_bw);
}

recursive_taps deemphasis_taps(double fs, double tau)
{
    const double pole = emphasis_root(emphasis_corner(fs, tau)), gain = (1 - pole) / 2;
    // A corner past the Nyquist frequency aliases, and the pole may leave the unit circle.
    if (!(std::abs(pole) <= 1))
        reject("tau", to_text(tau) + ", which makes the filter unstable",
               "over 1 / (pi fs), " + to_text(1 / (M_PI * fs)));
    return {{gain, gain}, {1, -pole}};
}

recursive_taps preemphasis_taps(double fs, double tau, double fh)
{
    const double zero = emphasis_root(emphasis_corner(fs, tau));
    const bool fits = check_finite("fh", fh) > 0 && fh < fs / 2;
    const double pole = emphasis_root(2 * M_PI * (fits ? fh / fs : 0.4625));
    const double gain = (1 - pole) / (1 - zero);
    return {{gain, -gain * zero}, {1, -pole}};
}

/// It is worked in float, as stock's is, so that long filters agree too.
std::vector<float> hilbert_taps(std::int64_t ntaps, std::int64_t window, double param)
{
    const window_type type = check_window(window, param);
    const int half = int(ntaps / 2);
    std::vector<float> taps(2 * half + 1);
    float gain = 0; // at a quarter of the sample rate
    for (int n = 1; n <= half; n += 2) {
        taps[half + n] = 1 / float(n) * float(window_weight(type, param, n, half));
        taps[half - n] = -taps[half + n];
        gain = taps[half + n] - gain;
    }
    for (float& tap : taps)
        tap /= 2 * std::abs(gain);
    return check_values("the taps for this ntaps and window", taps, limits::taps);
}

std::vector<float> dc_blocker_taps(std::size_t length, std::size_t means)
{
    std::vector<double> taps{-1};
    for (std::size_t mean = 0; mean < means; mean++) {
        std::vector<double> wider(taps.size() + length - 1);
        for (std::size_t i = 0; i < taps.size(); i++)
            for (std::size_t k = 0; k < length; k++)
                wider[i + k] += taps[i] / double(length);
        taps = wider;
    }
    taps[taps.size() / 2] += 1;
    return {taps.begin(), taps.end()};
}

} // namespace gr::cudsp::dsp
