// SPDX-License-Identifier: GPL-3.0-or-later
#include "dsp/filter/windows.h"

#include "core/arguments.h"

#include <cfloat>

namespace gr::cudsp::dsp
{

window_type check_window(std::int64_t window, double param)
{
    const auto type = window_type(check_count("window", window, 0, int(window_type::tukey)));
    check_finite("param", param);
    if (type == window_type::kaiser)
        check_range("param", param, 0, 700); // beyond it, the Bessel function overflows
    else if (type == window_type::exponential)
        check_range("param", param, 0, DBL_MAX);
    else if (type == window_type::gaussian)
        check_positive("param", param);
    else if (type == window_type::tukey)
        check_range("param", param, 0, 1);
    return type;
}

double window_weight(window_type type, double param, int distance, int half)
{
    const int length = 2 * half + 1;
    const double place = double(distance) / half; // 1 at the ends
    const auto cosines = [place](std::initializer_list<double> terms) {
        double sum = 0, harmonic = 0;
        for (const double term : terms)
            sum += term * std::cos(M_PI * place * harmonic++);
        return sum;
    };
    switch (type) {
    case window_type::rectangular:
        break;
    case window_type::hamming:
        return cosines({0.54, 0.46});
    case window_type::hann:
        return cosines({0.5, 0.5});
    case window_type::blackman:
        return cosines({0.42, 0.5, 0.08});
    case window_type::blackman_harris:
        return cosines({0.35875, 0.48829, 0.14128, 0.01168});
    case window_type::flat_top:
        return cosines({1, 1.93, 1.29, 0.388, 0.028}) / 4.63867;
    case window_type::nuttall:
        return cosines({0.3635819, 0.4891775, 0.1365995, 0.0106411});
    case window_type::nuttall_cfd:
        return cosines({0.355768, 0.487396, 0.144232, 0.012604});
    case window_type::kaiser:
        return std::cyl_bessel_i(0.0, param * std::sqrt(1 - place * place)) /
               std::cyl_bessel_i(0.0, param);
    case window_type::bartlett:
        return 1 - place;
    case window_type::welch:
        return 1 - std::pow(distance / (half + 1.0), 2);
    case window_type::parzen: {
        const double out = 2.0 * distance / length;
        const bool is_inner = half + distance < 3 * length / 4;
        return is_inner ? 1 - 6 * out * out * (1 - out) : 2 * std::pow(1 - out, 3);
    }
    case window_type::exponential: // param is the fall to the ends in dB, and 8.69 dB is 1 / e
        return std::exp(-param / 8.69 * 2 * distance / length);
    case window_type::riemann: {
        const double angle = M_PI * (2 * distance + 1) / length;
        return std::sin(angle) / angle;
    }
    case window_type::gaussian:
        return std::exp(-std::pow(distance / param, 2) / 2);
    case window_type::tukey:
        return 1 - place < param ? (1 - std::cos(M_PI * (1 - place) / param)) / 2 : 1;
    }
    return 1;
}

} // namespace gr::cudsp::dsp
