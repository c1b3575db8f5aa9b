// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "dsp/filter/fractional/fractional_filter.h"
#include "dsp/operation/prelude.h"
#include "dsp/spectral/banks/branch_rows.h"

namespace gr::cudsp::dsp::operations
{

/// A tag goes to the nearest output, which may be an earlier one. So a block holds an output
/// back until all the input that could tag it has come, or the stream has ended.
template <class Sample, class Tap>
class fractional_resampler : public operation
{
public:
    item_counts plan(item_counts most) final
    {
        const auto given = std::int64_t(most.ninput_items),
                   held = given ? d_held : held_at_end();
        const std::size_t items = d_filter.outputs_for(given - held);
        if (items < most.noutput_items)
            return {most.ninput_items, items};
        const std::int64_t needed = d_filter.inputs_for(most.noutput_items) + held;
        return {std::size_t(std::max<std::int64_t>(needed, 0)), most.noutput_items};
    }

    outcome process(const call& piece) override
    {
        d_filter.process(piece.in<native<Sample>>(), piece.ninput_items,
                         piece.out<native<Sample>>(), piece.noutput_items, piece.stream,
                         piece.pitches());
        d_has_stepped |= piece.noutput_items > 0;
        return piece;
    }

    void reset() final
    {
        d_filter.reset(d_first_sample + d_fraction, stream());
        d_has_stepped = false;
    }

    rate_ratio sample_ratio() const final { return {0x1p64 / double(d_filter.step), 1}; }
    std::size_t inputs_required() const final { return !d_filter.outputs_for(-held_at_end()); }
    std::size_t lookahead() const final { return d_held + std::size_t(d_lead >> 64) + 1; }

    std::size_t output_of(std::size_t input) const final
    {
        constexpr double rounds_halves_up = 0.50001;
        const fine_time ahead = one_sample * input + d_lead - d_filter.time;
        return std::size_t(
            std::max(0.0, double(ahead) / double(d_filter.step) + rounds_halves_up));
    }

protected:
    /// \param first_sample the time of the first output if its fraction is 0
    fractional_resampler(const placement& at, const fractional_taps<native<Tap>>& taps,
                         fine_time first_time, fine_time first_sample = 0)
        : operation(at, {one_port<Sample>(), one_port<Sample>(), std::nullopt}),
          d_filter(where(), taps, hold_streams()), d_lead(first_time),
          d_first_sample(first_sample), d_fraction(first_time - first_sample)
    {
        d_filter.time = first_time;
        d_layout.places_tags = true;
    }

    void set_step(fine_time step)
    {
        const fine_time wait = in_flowgraph() ? std::max<fine_time>(step / 2 - d_lead, 0) : 0;
        const auto held = std::int64_t(ceil_div(wait, one_sample));
        d_filter.allow_backlog(held, stream());
        d_filter.step = step;
        d_held = held;
    }

    double fraction() const { return double(std::uint64_t(d_filter.time)) * 0x1p-64; }

    /// Of the next output's time, and of the first in later runs.
    void set_fraction(long double fraction)
    {
        d_filter.time -= d_has_stepped ? std::uint64_t(d_filter.time) : d_fraction;
        d_fraction = to_fine_time(fraction);
        d_filter.time += d_fraction;
        d_has_stepped = false;
    }

    fractional_filter<native<Sample>, native<Tap>> d_filter;

private:
    std::int64_t held_at_end() const { return d_held && input_ends_within(0) ? 0 : d_held; }

    fine_time d_lead; ///< of an output's time over that of the input whose tags it gets
    fine_time d_first_sample;
    fine_time d_fraction; ///< as it was set: it may be a whole sample, which a time cannot tell
    bool d_has_stepped = false; ///< since then, or since the start of the run
    std::int64_t d_held = 0;
};

template <class Sample, class Tap>
class pfb_arb_resampler : public fractional_resampler<Sample, Tap>
{
public:
    pfb_arb_resampler(const placement& at, double rate, const std::vector<Tap>& taps,
                      std::int64_t branches)
        : pfb_arb_resampler::fractional_resampler(at, with_slopes(taps, branches),
                                                  first_branch_time(taps.size(), branches)),
          d_taps(taps), d_branches(branches), d_first_branch(taps.size() / 2 % branches)
    {
        set_rate(rate);
    }

    void set_taps(const std::vector<Tap>& taps)
    {
        this->d_filter.set_taps(with_slopes(taps, d_branches), this->stream());
        d_taps = taps;
    }

    std::vector<std::vector<Tap>> taps() const { return branch_rows(d_taps, d_branches); }
    void print_taps() const { print_branches(taps()); }

    void set_rate(double rate)
    {
        this->set_step(step_of_rate(rate));
        d_rate = rate;
    }

    void set_phase(double ph)
    {
        check_range("ph", ph, 0, std::nextafter(2 * M_PI, 0));
        const long double branch =
            std::min<double>(std::floor(ph / (2 * M_PI) * d_branches + 1e-6), d_branches - 1);
        this->set_fraction((branch + std::max(1e-9, place() - std::floor(place()))) /
                           d_branches);
    }

    double phase() const { return 2 * M_PI * std::floor(place()) / d_branches; }
    std::int64_t interpolation_rate() const { return d_branches; }
    std::int64_t decimation_rate() const { return std::int64_t(d_branches / d_rate); }
    double fractional_rate() const { return std::fmod(d_branches / d_rate, 1); }
    std::int64_t taps_per_filter() const { return this->d_filter.taps().depth(); }

    std::int64_t group_delay() const
    {
        return std::lround(d_rate * double(taps_per_filter() - 1) / 2);
    }

    double phase_offset(double freq, double fs) const
    {
        const double end = d_first_branch + double(group_delay()) * d_branches / d_rate;
        return 2 * M_PI * freq / (fs * d_branches) *
               (std::fmod(end, d_branches) - d_first_branch);
    }

private:
    /// Of the next output, in branches.
    double place() const { return std::fmod(this->fraction() * d_branches + 1e-9, d_branches); }

    std::vector<Tap> d_taps;
    unsigned d_branches, d_first_branch;
    double d_rate = 1;
};

template <class Sample>
class mmse_resampler : public fractional_resampler<Sample, float>
{
public:
    mmse_resampler(const placement& at, double phase_shift, double resamp_ratio)
        : mmse_resampler::fractional_resampler(at, short_interpolator(),
                                               first_interpolator_time(phase_shift),
                                               first_interpolator_time(0))
    {
        set_resamp_ratio(resamp_ratio);
    }

    double mu() const { return this->fraction(); }
    void set_mu(double mu) { this->set_fraction(check_range("mu", mu, 0, 1)); }
    double resamp_ratio() const { return d_ratio; }

    void set_resamp_ratio(double resamp_ratio)
    {
        this->set_step(step_of_ratio(resamp_ratio));
        d_ratio = resamp_ratio;
    }

private:
    double d_ratio = 1;
};

} // namespace gr::cudsp::dsp::operations
