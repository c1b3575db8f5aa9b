// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <gr-cudsp/dsp/noise.h>
#include <gr-cudsp/dsp/seed.h>

#include "dsp/operation/prelude.h"

namespace gr::cudsp::dsp::operations
{

template <class T>
class noise_source final : public operation
{
public:
    noise_source(const placement& at, std::int64_t type, double ampl,
                 std::optional<std::int64_t> seed)
        : operation(at, {no_ports, one_port<T>()}),
          d_noise(shape_of(type), ampl, seed ? *seed : fresh_seed(), where())
    {
        d_layout.frames.emplace();
    }

    std::int64_t type() const { return uniform + int(d_noise.shape()); }
    void set_type(std::int64_t type) { d_noise.set_shape(shape_of(type)); }
    double amplitude() const { return d_noise.amplitude(); }
    void set_amplitude(double ampl) { d_noise.set_amplitude(ampl); }

    outcome process(const call& piece) override
    {
        d_noise.generate(piece.out<T>(), piece.noutput_items, piece.stream);
        return piece;
    }

    void reset() override { d_noise.reset(); }

    /// The noise goes on, as stock's does.
    void start_run() override {}

private:
    static constexpr int uniform = 200, impulse = 203; // GNU Radio's list, in the same order

    static noise_shape shape_of(std::int64_t type)
    {
        if (type < uniform || type > impulse)
            reject("type", std::to_string(type),
                   "analog.GR_UNIFORM (200), GR_GAUSSIAN (201), GR_LAPLACIAN (202) or "
                   "GR_IMPULSE (203)");
        return noise_shape(type - uniform);
    }

    noise_generator<T> d_noise;
};

} // namespace gr::cudsp::dsp::operations
