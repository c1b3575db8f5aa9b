// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "dsp/elementwise/inner_functors.h"
#include "dsp/elementwise/run_functor.h"
#include "dsp/operation/prelude.h"

namespace gr::cudsp::dsp::operations
{

class phase_modulator final : public operation
{
public:
    phase_modulator(const placement& at, double sensitivity)
        : operation(at, {one_port<float>(), one_port<cfloat>()}), d_last_input(where(), 1)
    {
        hold_streams();
        set_sensitivity(sensitivity);
    }

    double sensitivity() const { return d_sensitivity; }

    void set_sensitivity(double sensitivity)
    {
        d_sensitivity = check_finite("sensitivity", sensitivity);
    }

    double phase() const
    {
        return d_set_phase ? *d_set_phase
                           : d_last_sensitivity * d_last_input.to_host(stream())[0];
    }

    void set_phase(double phase) { d_set_phase = check_finite("phase", phase); }

    outcome process(const call& piece) override
    {
        run_functor(queue_of(*this, piece),
                    dsp::phase_modulation{double(d_sensitivity / two_pi)}, {input_rows(piece)},
                    output_rows(piece), piece.noutput_items, streams());
        dsp::copy(where(), d_last_input.data(), piece.in<float>() + piece.ninput_items - 1,
                  sizeof(float), piece.stream);
        d_last_sensitivity = d_sensitivity;
        d_set_phase.reset();
        return piece;
    }

    void reset() override { d_set_phase = 0; }
    void start_run() override {}

private:
    double d_sensitivity = 0, d_last_sensitivity = 0;
    array<float> d_last_input;
    std::optional<double> d_set_phase;
};

} // namespace gr::cudsp::dsp::operations
