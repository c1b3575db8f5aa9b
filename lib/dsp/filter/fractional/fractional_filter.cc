// SPDX-License-Identifier: GPL-3.0-or-later
#include "dsp/filter/fractional/fractional_filter.h"

#include "core/denormals.h"

#include <Eigen/Cholesky>

namespace gr::cudsp::dsp
{
namespace
{

fractional_taps<float> design_interpolator()
{
    constexpr int depth = 10, ahead = 5, branches = 128;
    const auto correlation = [](double lag) {
        const double angle = 2 * M_PI * 0.3 * lag;
        return angle == 0 ? 1 : std::sin(angle) / angle;
    };
    Eigen::MatrixXd among_inputs(depth, depth), with_output(depth, branches + 1);
    for (int k = 0; k < depth; k++) {
        for (int other = 0; other < depth; other++)
            among_inputs(k, other) = correlation(k - other);
        for (int p = 0; p <= branches; p++)
            with_output(k, p) = correlation(k - ahead + double(p) / branches);
    }
    const Eigen::MatrixXd h = among_inputs.llt().solve(with_output);

    fractional_taps<float> made{branches, {}, ahead};
    for (int k = 0; k < depth; k++)
        for (int p = 0; p < branches; p++)
            made.taps.push_back({float(h(k, p)), float(h(k, p + 1) - h(k, p))});
    return made;
}

/// A long filter steps far, so only the threads of one output read neighbouring samples.
unsigned sharers_for(unsigned depth)
{
    return depth <= 48 ? 1 : std::min<std::size_t>(32, next_power_of_two(depth / 20));
}

/// As kernels.h describes.
template <class Sample, class Tap>
std::vector<float> lay_out(const fractional_taps<Tap>& filter, bool for_gpu)
{
    constexpr std::size_t tap_parts = parts_of<Tap>, parts = parts_of<Sample>;
    const std::size_t depth = filter.depth(), sharers = sharers_for(depth);
    const std::size_t row = round_up(parts * depth, fractional_lanes);
    std::vector<float> table(2 * tap_parts * filter.branches *
                             (for_gpu ? round_up(depth, sharers) : row));
    for (std::size_t i = 0; i < filter.taps.size(); i++) {
        const std::size_t k = i / filter.branches, p = i % filter.branches;
        const auto* values = reinterpret_cast<const float*>(&filter.taps[i]);
        for (std::size_t v = 0; v < 2 * tap_parts; v++) {
            if (for_gpu)
                table[((k / sharers * filter.branches + p) * sharers + k % sharers) * 2 *
                          tap_parts +
                      v] = values[v];
            else
                std::fill_n(&table[(p * 2 * tap_parts + v + 1) * row - (k + 1) * parts], parts,
                            values[v]);
        }
    }
    return table;
}

double checked_rate(const char* name, double rate)
{
    return check_range(name, rate, 1.0 / limits::rate_change, limits::rate_change);
}

/// It errs upward, by a double's last bit, so that a rate such as 1.1 lands on the samples that
/// it would if it were exact.
fine_time to_step(long double inputs_per_output)
{
    const bool is_short = float(inputs_per_output) == inputs_per_output;
    return to_fine_time(inputs_per_output * (is_short ? 1 : 1 + 0x1p-52L));
}

} // namespace

fine_time step_of_rate(double rate) { return to_step(1.0L / checked_rate("rate", rate)); }
fine_time step_of_ratio(double resamp_ratio)
{
    return to_step(checked_rate("resamp_ratio", resamp_ratio));
}

fine_time first_interpolator_time(double phase_shift)
{
    return (3 + short_interpolator().whole_delay) * one_sample +
           to_fine_time(check_range("phase_shift", phase_shift, 0, 1));
}

const fractional_taps<float>& short_interpolator()
{
    static const fractional_taps<float> taps = design_interpolator();
    return taps;
}

template <class Sample, class Tap>
fractional_filter<Sample, Tap>::fractional_filter(const device& where,
                                                  const fractional_taps<Tap>& taps,
                                                  std::size_t streams)
    : d_device(where), d_taps(taps), d_table(where, lay_out<Sample>(taps, where.is_gpu())),
      d_history(where, sizeof(Sample), {taps.depth()}, streams), d_streams(streams)
{
}

template <class Sample, class Tap>
void fractional_filter<Sample, Tap>::set_taps(const fractional_taps<Tap>& taps,
                                              stream_handle stream)
{
    array<float> table(d_device, lay_out<Sample>(taps, d_device.is_gpu()));
    d_history.resize({taps.depth() + d_backlog}, stream);
    d_table = std::move(table);
    d_taps = taps;
}

template <class Sample, class Tap>
void fractional_filter<Sample, Tap>::allow_backlog(std::size_t inputs, stream_handle stream)
{
    if (inputs <= d_backlog)
        return;
    d_history.resize({d_taps.depth() + inputs}, stream);
    d_backlog = inputs;
}

template <class Sample, class Tap>
void fractional_filter<Sample, Tap>::process(const Sample* input, std::size_t inputs,
                                             Sample* output, std::size_t outputs,
                                             stream_handle stream, row_pitches pitches)
{
    const auto kernel = CUDSP_KERNEL(d_device, filter_fractions, <Sample, Tap>);
    const flush_denormals flushed;
    if (outputs)
        kernel({d_history.view_rows(input, pitches.input), output, outputs, time, step,
                d_table.data(), d_taps.branches, d_taps.depth(), sharers_for(d_taps.depth()),
                d_taps.whole_delay, d_streams, pitches.output},
               {d_device, stream});
    d_history.advance(input, inputs, stream, pitches.input);
    time += step * fine_time(outputs) - one_sample * fine_time(inputs);
}

template <class Sample, class Tap>
void fractional_filter<Sample, Tap>::reset(fine_time first_time, stream_handle stream)
{
    d_history.clear(stream);
    time = first_time;
}

#define INSTANTIATE(Sample, Tap) template class fractional_filter<Sample, Tap>;
CUDSP_FOR_FRACTIONAL_TYPES(INSTANTIATE)
#undef INSTANTIATE

} // namespace gr::cudsp::dsp
