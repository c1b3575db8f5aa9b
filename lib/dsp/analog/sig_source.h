// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "dsp/elementwise/inner_functors.h"
#include "dsp/elementwise/run_functor.h"
#include "dsp/operation/prelude.h"

#include <limits>

namespace gr::cudsp::dsp::operations
{

/// The settings of a signal source, whatever its type.
class wave_source : public operation
{
public:
    /// With the numbers of analog::gr_waveform_t.
    enum shape : std::int64_t { constant = 100, sine, cosine, square, triangle, sawtooth };

    struct settings {
        double sampling_freq;
        std::int64_t waveform;
        double frequency, amplitude;
        cfloat offset;
    };

    const settings& now() const { return d_now; }

    /// Changes all of them, or none.
    void adopt(const settings& next)
    {
        if (next.waveform < constant || next.waveform > sawtooth)
            reject("waveform", std::to_string(next.waveform),
                   "from analog.GR_CONST_WAVE (100) to GR_SAW_WAVE (105)");
        const bool stands_still = next.waveform == constant || next.frequency == 0;
        check_finite("sampling_freq", next.sampling_freq);
        if (!stands_still)
            check_nonzero("sampling_freq", next.sampling_freq);
        check_finite("wave_freq", next.frequency);
        constexpr double most_amplitude = std::numeric_limits<float>::max() / 2;
        check_range("ampl", next.amplitude, -most_amplitude, most_amplitude);
        check_finite("offset", std::complex<double>(next.offset));
        d_now = next;
        d_local.step =
            next.sampling_freq == 0 ? 0 : to_angle(next.frequency, next.sampling_freq);
    }

    double sampling_freq() const { return d_now.sampling_freq; }
    void set_sampling_freq(double value) { change(&settings::sampling_freq, value); }
    std::int64_t waveform() const { return d_now.waveform; }
    void set_waveform(std::int64_t value) { change(&settings::waveform, value); }
    double frequency() const { return d_now.frequency; }
    void set_frequency(double value) { change(&settings::frequency, value); }
    double amplitude() const { return d_now.amplitude; }
    void set_amplitude(double value) { change(&settings::amplitude, value); }
    void set_offset(cfloat value) { change(&settings::offset, value); }
    double phase() const { return to_radians(d_local.phase); }

    void set_phase(double phase)
    {
        d_local.phase = d_first_phase = to_angle(check_finite("phase", phase));
    }

    void reset() final { d_local = {d_first_phase, d_local.step}; }

    /// The phase outlives a run, as stock's does.
    void start_run() final {}

protected:
    using operation::operation;

    oscillator d_local;

private:
    template <class Value>
    void change(Value settings::*member, Value value)
    {
        settings next = d_now;
        next.*member = value;
        adopt(next);
    }

    settings d_now{};
    angle64 d_first_phase = 0;
};

template <class T>
class sig_source final : public wave_source
{
public:
    sig_source(const placement& at, double sampling_freq, std::int64_t waveform,
               double wave_freq, double ampl, T offset, double phase)
        : wave_source(at, {no_ports, one_port<T>()})
    {
        hold_streams();
        adopt({sampling_freq, waveform, wave_freq, ampl, offset});
        set_phase(phase);
    }

    T offset() const
    {
        if constexpr (is_real)
            return now().offset.real();
        else
            return now().offset;
    }

    outcome process(const call& piece) override
    {
        const auto run = [&](const auto& wave) {
            run_functor(queue_of(*this, piece), wave, {}, output_rows(piece),
                        piece.noutput_items, streams());
        };
        using sinusoid = dsp::sinusoid<native<T>>;
        using straight = dsp::straight_wave<native<T>>;
        const auto a = float(amplitude());
        const auto base = to_native(offset());
        const bool is_real_sine = is_real && waveform() == sine;
        if (waveform() == constant)
            run(straight{d_local, 0, 0, 0, 0, to_native(offset() + a)});
        else if (waveform() == square)
            run(straight{d_local, 0, 0, 0, a, base});
        else if (waveform() == triangle)
            run(straight{d_local, a, 0, -2 * a, 0, base});
        else if (waveform() == sawtooth)
            run(straight{d_local, a / 2, a, 0, 0, base});
        else
            run(sinusoid{d_local.turned(-(is_real_sine * quarter_turn)), a, base});
        d_local.advance(piece.noutput_items);
        return piece;
    }

private:
    static constexpr bool is_real = std::is_same_v<T, float>;
};

} // namespace gr::cudsp::dsp::operations
