// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <gr-cudsp/dsp/device.h>

#include <complex>
#include <cstdint>

namespace gr::cudsp::dsp
{

/// At amplitude 1. Complex noise is uniform or Gaussian, with the same total power.
enum class noise_shape {
    uniform,   ///< on +-1
    gaussian,  ///< variance 1
    laplacian, ///< variance 2
    impulse,   ///< sqrt(2) times an exponential of mean 1 where that exceeds 9, else 0
};

/// White noise that depends only on the seed and the sample's number. T is float or complex.
template <class T>
class CUDSP_API noise_generator
{
public:
    noise_generator(noise_shape shape, double amplitude, std::uint64_t seed,
                    const device& where = device());

    void set_shape(noise_shape shape);
    void set_amplitude(double amplitude);
    noise_shape shape() const { return d_shape; }
    double amplitude() const { return d_amplitude; }

    /// Enqueues the next `count` samples into the device's memory.
    void generate(T* output, std::size_t count, stream_handle stream = nullptr);

    /// Starts again from the first sample.
    void reset() { d_next_value = 0; }

private:
    device d_device;
    noise_shape d_shape = noise_shape::gaussian;
    double d_amplitude = 0;
    std::uint64_t d_seed;
    std::uint64_t d_next_value = 0;
};

extern template class noise_generator<float>;
extern template class noise_generator<std::complex<float>>;

} // namespace gr::cudsp::dsp
