// SPDX-License-Identifier: GPL-3.0-or-later
#include <gr-cudsp/sig_source.h>

#include "blocks/base/messages.h"
#include "blocks/base/ports.h"
#include "dsp/elementwise/parts.h"
#include "dsp/elementwise/run_functor.h"

#include <cfloat>

namespace gr::cudsp
{
namespace
{

template <class T>
class sig_source_block final : public sig_source<T>
{
public:
    struct settings {
        double sampling_freq;
        analog::gr_waveform_t waveform;
        double frequency, amplitude;
        T offset;
    };

    sig_source_block(const settings& given, double phase, const std::string& device)
        : sig_source<T>("sig_source", ports(0, 0), ports(1, sizeof(T)), choose_device(device))
    {
        adopt(given);
        set_phase(phase);
        listen(*this, "cmd", [this](const auto& message) { obey(message); });
    }

    double sampling_freq() const override { return now().sampling_freq; }
    analog::gr_waveform_t waveform() const override { return now().waveform; }
    double frequency() const override { return now().frequency; }
    double amplitude() const override { return now().amplitude; }
    T offset() const override { return now().offset; }
    double phase() const override
    {
        return this->locked([&] { return dsp::to_radians(d_local.phase); });
    }

    void set_sampling_freq(double value) override { change(&settings::sampling_freq, value); }
    void set_waveform(analog::gr_waveform_t value) override
    {
        change(&settings::waveform, value);
    }
    void set_frequency(double value) override { change(&settings::frequency, value); }
    void set_amplitude(double value) override { change(&settings::amplitude, value); }
    void set_offset(T value) override { change(&settings::offset, value); }

    void set_phase(double phase) override
    {
        this->locked([&] { d_local.phase = dsp::to_angle(dsp::check_finite("phase", phase)); });
    }

    void process(const call& piece) override
    {
        const auto run = [&](const auto& wave) {
            run_functor(queue_of(*this, piece), wave, {}, {piece.outputs[0]},
                        piece.noutput_items);
        };
        using sinusoid = dsp::sinusoid<dsp::native<T>>;
        using straight = dsp::straight_wave<dsp::native<T>>;
        const auto a = float(d_now.amplitude);
        const auto offset = dsp::to_native(d_now.offset);
        const bool is_real_sine =
            std::is_same_v<T, float> && d_now.waveform == analog::GR_SIN_WAVE;
        if (d_now.waveform == analog::GR_CONST_WAVE)
            run(straight{d_local, 0, 0, 0, 0, dsp::to_native(d_now.offset + a)});
        else if (d_now.waveform == analog::GR_SQR_WAVE)
            run(straight{d_local, 0, 0, 0, a, offset});
        else if (d_now.waveform == analog::GR_TRI_WAVE)
            run(straight{d_local, a, 0, -2 * a, 0, offset});
        else if (d_now.waveform == analog::GR_SAW_WAVE)
            run(straight{d_local, a / 2, a, 0, 0, offset});
        else
            run(sinusoid{d_local.turned(-(is_real_sine * dsp::quarter_turn)), a, offset});
        d_local.advance(piece.noutput_items);
    }

private:
    settings now() const
    {
        return this->locked([&] { return d_now; });
    }

    void adopt(const settings& next)
    {
        const bool stands_still = next.waveform == analog::GR_CONST_WAVE || next.frequency == 0;
        dsp::check_finite("sampling_freq", next.sampling_freq);
        if (!stands_still)
            dsp::check_nonzero("sampling_freq", next.sampling_freq);
        dsp::check_count("waveform", next.waveform, analog::GR_CONST_WAVE, analog::GR_SAW_WAVE);
        dsp::check_finite("wave_freq", next.frequency);
        dsp::check_range("ampl", next.amplitude, -FLT_MAX / 2, FLT_MAX / 2);
        dsp::check_finite("offset", std::complex<double>(next.offset));
        d_now = next;
        d_local.step =
            next.sampling_freq == 0 ? 0 : dsp::to_angle(next.frequency, next.sampling_freq);
    }

    template <class Value>
    void change(Value settings::*member, Value value)
    {
        const auto lock = this->lock_settings();
        settings next = d_now;
        next.*member = value;
        adopt(next);
    }

    static T offset_in(const pmt::pmt_t& value)
    {
        if constexpr (std::is_same_v<T, gr_complex>)
            if (pmt::is_complex(value))
                return T(pmt::to_complex(value));
        return T(real_number(value, "offset"));
    }

    void obey(const pmt::pmt_t& command)
    {
        const auto lock = this->lock_settings();
        settings next = d_now;
        dsp::angle64 phase = d_local.phase;
        for (const auto& [key, value] :
             entries_of(command, {"freq", "ampl", "offset", "phase"})) {
            if (key == "offset")
                next.offset = offset_in(value);
            else if (key == "phase")
                phase = dsp::to_angle(real_number(value, key));
            else
                (key == "freq" ? next.frequency : next.amplitude) = real_number(value, key);
        }
        adopt(next);
        d_local.phase = phase;
    }

    settings d_now{};
    dsp::oscillator d_local;
};

} // namespace

template <class T>
auto sig_source<T>::make(double sampling_freq, analog::gr_waveform_t waveform, double wave_freq,
                         double ampl, T offset, double phase, const std::string& device) -> sptr
{
    using block = sig_source_block<T>;
    return gnuradio::make_block_sptr<block>(
        typename block::settings{sampling_freq, waveform, wave_freq, ampl, offset}, phase,
        device);
}

template class sig_source<gr_complex>;
template class sig_source<float>;

} // namespace gr::cudsp
