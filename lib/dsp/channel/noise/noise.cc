// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/arguments.h"
#include "device/runtime.h"
#include "dsp/channel/noise/kernels.h"

namespace gr::cudsp::dsp
{

template <class T>
noise_generator<T>::noise_generator(noise_shape shape, double amplitude, std::uint64_t seed,
                                    const device& where)
    : d_device(where), d_seed(seed)
{
    set_shape(shape);
    set_amplitude(amplitude);
}

template <class T>
void noise_generator<T>::set_shape(noise_shape shape)
{
    if (!std::is_same_v<T, float> && shape > noise_shape::gaussian)
        reject("type", shape == noise_shape::laplacian ? "Laplacian" : "impulse",
               "uniform or Gaussian for complex noise");
    d_shape = shape;
}

template <class T>
void noise_generator<T>::set_amplitude(double amplitude)
{
    d_amplitude = check_range("ampl", amplitude, -1e30, 1e30);
}

template <class T>
void noise_generator<T>::generate(T* output, std::size_t count, stream_handle stream)
{
    constexpr bool is_real = std::is_same_v<T, float>;
    const noise_call call{{d_seed, random_purpose::noise_source, 0},
                          d_shape,
                          float(is_real ? d_amplitude : d_amplitude / root_two),
                          d_next_value,
                          is_real ? count : 2 * count,
                          reinterpret_cast<float*>(output)};
    const auto kernel = choose(
        d_device, [] { return &generate_noise_cpu; }, [] { return &generate_noise_cuda; });
    if (count)
        kernel(call, {d_device, stream});
    d_next_value += call.count;
}

template class noise_generator<float>;
template class noise_generator<std::complex<float>>;

} // namespace gr::cudsp::dsp
