// SPDX-License-Identifier: GPL-3.0-or-later
#include <gr-cudsp/dsp/noise.h>
#include <gr-cudsp/dsp/seed.h>
#include <gr-cudsp/noise_source.h>

#include "core/arguments.h"

namespace gr::cudsp
{
namespace
{

/// The two lists are in the same order.
dsp::noise_shape to_shape(analog::noise_type_t type)
{
    dsp::check_count("type", type, analog::GR_UNIFORM, analog::GR_IMPULSE);
    return static_cast<dsp::noise_shape>(type - analog::GR_UNIFORM);
}

template <class T>
class noise_source_block final : public noise_source<T>
{
public:
    noise_source_block(const dsp::noise_generator<T>& noise, const dsp::device& where)
        : noise_source<T>("noise_source", ports(0, 0), ports(1, sizeof(T)), where),
          d_noise(noise)
    {
    }

    void set_type(analog::noise_type_t type) override
    {
        this->locked([&] { d_noise.set_shape(to_shape(type)); });
    }

    void set_amplitude(double ampl) override
    {
        this->locked([&] { d_noise.set_amplitude(ampl); });
    }

    analog::noise_type_t type() const override
    {
        return this->locked([&] {
            return static_cast<analog::noise_type_t>(analog::GR_UNIFORM + int(d_noise.shape()));
        });
    }

    double amplitude() const override
    {
        return this->locked([&] { return d_noise.amplitude(); });
    }

    void process(const call& piece) override
    {
        d_noise.generate(piece.out<T>(), piece.noutput_items, piece.stream);
    }

private:
    dsp::noise_generator<T> d_noise;
};

} // namespace

template <class T>
typename noise_source<T>::sptr noise_source<T>::make(analog::noise_type_t type, double ampl,
                                                     std::optional<std::int64_t> seed,
                                                     const std::string& device)
{
    const dsp::device where = choose_device(device);
    return gnuradio::make_block_sptr<noise_source_block<T>>(
        dsp::noise_generator<T>(to_shape(type), ampl, seed ? *seed : dsp::fresh_seed(), where),
        where);
}

template class noise_source<float>;
template class noise_source<gr_complex>;

} // namespace gr::cudsp
