// SPDX-License-Identifier: GPL-3.0-or-later
/**
 * For many channels. A row is the Fourier transform of its window of samples times the taps, at
 * the channels' frequencies. So it is a non-uniform FFT: all channels share a zero-padded FFT,
 * and each reads between its bins with a short kernel. The samples are first divided by that
 * kernel's own transform, which leaves only its aliases as an error. Those change no tap by
 * more than 5e-7 of itself, whatever the taps and the frequencies are.
 *
 * A long window is cut into segments, whose results add up.
 */
#include "dsp/spectral/tuned_bank/kernels.h"

namespace gr::cudsp::dsp::tuned_bank
{
namespace
{

/// The kernel is sinh(beta sqrt(1 - x^2)), for x from -1 to 1 over 9 bins. This beta gives the
/// least error for segments that fill 10/16 of a frame.
constexpr double half_width = 4.5, beta = 19.147;

double kernel_at(double bins)
{
    const double x = bins / half_width;
    return std::sinh(beta * std::sqrt(std::max(0.0, 1 - x * x)));
}

/// \param frames from the frame's middle
double kernel_transform_at(double frames)
{
    const double z = std::sqrt(beta * beta - std::pow(2 * M_PI * half_width * frames, 2));
    return M_PI * half_width * beta * std::cyl_bessel_i(1, z) / z;
}

double cost_with(const bank_shape& shape, unsigned fft_size)
{
    const double size = fft_size, channels = double(shape.channels);
    const double segment =
        shape.where.is_gpu()
            ? 0.0062 * size + 0.006 * channels + 0.2
            : 0.65 * std::max(1.0, std::pow(size / 512, 0.2)) * size + 3 * channels + 20;
    return segment * double(ceil_div(shape.taps, segments::length_for(fft_size)));
}

/// A GPU transforms these sizes within a kernel, and so needs no cuFFT.
unsigned best_fft_size(const bank_shape& shape)
{
    unsigned best = shape.where.is_gpu() ? 64 : 16;
    for (unsigned size = best; size <= (shape.where.is_gpu() ? 8192 : 65536); size *= 2)
        if (cost_with(shape, size) < cost_with(shape, best))
            best = size;
    return best;
}

class shared_spectra final : public bank_method
{
public:
    static double cost(const bank_shape& shape)
    {
        return cost_with(shape, best_fft_size(shape));
    }

    shared_spectra(const bank_shape& shape, const std::vector<float>& taps,
                   const std::vector<angle64>& steps)
        : d_device(shape.where), d_size(best_fft_size(shape)), d_plan(d_device, d_size, true),
          d_weights(d_device, weights_for(taps))
    {
        tune(steps, nullptr);
    }

    void tune(const std::vector<angle64>& steps, stream_handle) override
    {
        std::vector<interpolator> interpolators;
        std::vector<std::uint16_t> used(d_size / 16);
        for (unsigned channel = 0; channel < steps.size(); channel++) {
            interpolators.push_back(interpolator_for(channel, steps[channel]));
            const unsigned first = interpolators.back().first_bin;
            // Whole sectors of 32 bytes, which a GPU writes without reading them first.
            for (unsigned bin = round_down(first, 4);
                 bin < round_up(first + interpolator::bins, 4); bin++)
                used[bin % used.size()] |= 1U << (bin % d_size / used.size());
        }
        // Neighbours then read the same bins, which outweighs their scattered outputs.
        if (segment_count() > 1)
            std::sort(interpolators.begin(), interpolators.end(),
                      [](const auto& a, const auto& b) { return a.first_bin < b.first_bin; });
        array<interpolator> loaded(d_device, interpolators);
        d_used_bins = {d_device, used};
        d_interpolators = std::move(loaded);
    }

    void run(const bank_call& work, const queue& on) override
    {
        const auto read = CUDSP_KERNEL(d_device, read_spectra);
        read(work,
             {d_weights.data(), unsigned(d_weights.size()), d_size, divisor(segment_count()),
              d_interpolators.data(), d_used_bins.data()},
             d_plan, d_room, on);
    }

private:
    unsigned segment_count() const
    {
        return ceil_div(d_weights.size(), segments::length_for(d_size));
    }

    std::vector<float> weights_for(const std::vector<float>& taps) const
    {
        const std::size_t length = segments::length_for(d_size);
        std::vector<float> weights(taps.rbegin(), taps.rend());
        for (std::size_t n = 0; n < std::min(length, taps.size()); n++) {
            const double gain =
                d_peak / kernel_transform_at((double(n) - double(length) / 2) / d_size);
            for (std::size_t i = n; i < weights.size(); i += length)
                weights[i] = float(weights[i] * gain);
        }
        return weights;
    }

    /// Odd bins change sign, which moves the spectrum's origin of time to the frame's middle.
    interpolator interpolator_for(unsigned channel, angle64 step) const
    {
        const double place = std::ldexp(double(step), -64) * d_size + d_size;
        const unsigned first = round_down(unsigned(std::ceil(place - half_width)), 2);
        interpolator result{{}, first % d_size, channel};
        for (unsigned i = 0; i < interpolator::bins; i++)
            result.weights[i] = float((i % 2 ? -1 : 1) * kernel_at(place - first - i) / d_peak);
        return result;
    }

    const double d_peak = kernel_transform_at(0);
    device d_device;
    unsigned d_size;
    fft_plan d_plan;
    array<float> d_weights;
    array<interpolator> d_interpolators;
    array<std::uint16_t> d_used_bins;
    scratch d_room;
};

} // namespace

const method_maker by_shared_spectra = maker_of<shared_spectra>;

} // namespace gr::cudsp::dsp::tuned_bank
