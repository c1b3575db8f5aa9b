// SPDX-License-Identifier: GPL-3.0-or-later
#include <gr-cudsp/mmse_resampler.h>
#include <gr-cudsp/pfb_arb_resampler.h>

#include "blocks/base/messages.h"
#include "blocks/base/ports.h"
#include "blocks/spectral/branch_rows.h"
#include "dsp/filter/fractional/fractional_filter.h"

namespace gr::cudsp
{
namespace
{

using dsp::fine_time;
using dsp::one_sample;

/// A tag goes to the nearest output, which may be an earlier one. So an output is held back
/// until all the input that could tag it has come, or the stream has ended.
template <class Interface, class Sample, class Tap>
class fractional_block : public Interface
{
public:
    bool check_topology(int ninputs, int noutputs) override
    {
        if (ninputs > 1)
            throw std::invalid_argument(this->alias() +
                                        " has no input of ratios; use "
                                        "set_resamp_ratio() or the port msg_in");
        this->locked([this] { declare_rate(); });
        return Interface::check_topology(ninputs, noutputs);
    }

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

    void process(const call& piece) final
    {
        d_filter.process(piece.in<dsp::native<Sample>>(), piece.ninput_items,
                         piece.out<dsp::native<Sample>>(), piece.noutput_items, piece.stream);
    }

protected:
    fractional_block(const char* name, const gr::io_signature::sptr& inputs,
                     const dsp::device& where,
                     const dsp::fractional_taps<dsp::native<Tap>>& taps, fine_time first_time)
        : Interface(name, inputs, ports(1, sizeof(Sample)), where), d_filter(where, taps),
          d_lead(first_time), d_first_time(first_time)
    {
        d_filter.time = first_time;
        this->set_tag_propagation_policy(gr::block::TPP_CUSTOM);
    }

    // Under the lock.

    void set_step(fine_time step)
    {
        const auto held =
            std::int64_t(dsp::ceil_div(std::max<fine_time>(step / 2 - d_lead, 0), one_sample));
        d_filter.allow_backlog(held, this->stream());
        d_filter.step = step;
        d_held = held;
    }

    double fraction() const { return double(std::uint64_t(d_filter.time)) * 0x1p-64; }

    /// Of the next output's time, and of the first in later runs.
    void set_fraction(long double fraction)
    {
        for (fine_time* time : {&d_filter.time, &d_first_time})
            *time += dsp::to_fine_time(fraction) - std::uint64_t(*time);
    }

    void declare_rate() { this->set_relative_rate(0x1p64 / double(d_filter.step)); }

    dsp::fractional_filter<dsp::native<Sample>, dsp::native<Tap>> d_filter;

private:
    std::int64_t held_at_end() const
    {
        return d_held && input_ends_within(*this, 0) ? 0 : d_held;
    }

    void reset() final { d_filter.reset(d_first_time, this->stream()); }
    std::size_t ninput_items_required() final { return !d_filter.outputs_for(-held_at_end()); }
    std::size_t lookahead() const final { return d_held + std::size_t(d_lead >> 64) + 1; }

    void handle_tags(item_counts next) final
    {
        forward_tags(*this, {0, 0}, next.ninput_items, [&](std::size_t i) {
            constexpr double rounds_halves_up = 0.50001;
            const fine_time ahead = one_sample * i + d_lead - d_filter.time;
            return std::size_t(
                std::max(0.0, double(ahead) / double(d_filter.step) + rounds_halves_up));
        });
    }

    fine_time d_lead; ///< of an output's time over that of the input whose tags it gets
    fine_time d_first_time;
    std::int64_t d_held = 0;
};

template <class Sample, class Tap>
class arbitrary_block final
    : public fractional_block<pfb_arb_resampler<Sample, Tap>, Sample, Tap>
{
public:
    arbitrary_block(const dsp::device& where, double rate, const std::vector<Tap>& taps,
                    unsigned branches)
        : arbitrary_block::fractional_block("pfb_arb_resampler", ports(1, sizeof(Sample)),
                                            where, dsp::with_slopes(taps, branches),
                                            dsp::first_branch_time(taps.size(), branches)),
          d_taps(taps), d_branches(branches), d_first_branch(taps.size() / 2 % branches)
    {
        set_rate(rate);
        this->declare_rate();
    }

    void set_taps(const std::vector<Tap>& taps) override
    {
        this->locked([&] {
            this->d_filter.set_taps(dsp::with_slopes(taps, d_branches), this->stream());
            d_taps = taps;
        });
    }

    std::vector<std::vector<Tap>> taps() const override
    {
        return this->locked([&] { return branch_rows(d_taps, d_branches); });
    }

    void set_rate(double rate) override
    {
        this->locked([&] {
            this->set_step(dsp::step_of_rate(rate));
            d_rate = rate;
        });
    }

    void set_phase(double ph) override
    {
        dsp::check_range("ph", ph, 0, std::nextafter(2 * M_PI, 0));
        this->locked([&] {
            const long double branch = std::min<double>(
                std::floor(ph / (2 * M_PI) * d_branches + 1e-6), d_branches - 1);
            this->set_fraction((branch + std::max(1e-9, place() - std::floor(place()))) /
                               d_branches);
        });
    }

    double phase() const override
    {
        return this->locked([&] { return 2 * M_PI * std::floor(place()) / d_branches; });
    }

    std::int64_t interpolation_rate() const override { return d_branches; }
    std::int64_t decimation_rate() const override { return std::int64_t(d_branches / d_rate); }
    double fractional_rate() const override { return std::fmod(d_branches / d_rate, 1); }

    std::int64_t taps_per_filter() const override
    {
        return this->locked([&] { return this->d_filter.taps().depth(); });
    }

    std::int64_t group_delay() const override
    {
        return std::lround(d_rate * double(taps_per_filter() - 1) / 2);
    }

    double phase_offset(double freq, double fs) const override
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
    std::atomic<double> d_rate = 1;
};

template <class Sample>
class mmse_block final : public fractional_block<mmse_resampler<Sample>, Sample, float>
{
public:
    mmse_block(const dsp::device& where, double phase_shift, double resamp_ratio)
        : mmse_block::fractional_block(
              "mmse_resampler", gr::io_signature::make2(1, 2, sizeof(Sample), sizeof(float)),
              where, dsp::short_interpolator(), dsp::first_interpolator_time(phase_shift))
    {
        set_resamp_ratio(resamp_ratio);
        this->declare_rate();
        listen(*this, "msg_in", [this](const auto& message) { obey(message); });
    }

    double mu() const override
    {
        return this->locked([&] { return this->fraction(); });
    }

    void set_mu(double mu) override
    {
        this->locked([&] { this->set_fraction(dsp::check_range("mu", mu, 0, 1)); });
    }

    double resamp_ratio() const override { return d_ratio; }

    void set_resamp_ratio(double resamp_ratio) override
    {
        this->locked([&] {
            this->set_step(dsp::step_of_ratio(resamp_ratio));
            d_ratio = resamp_ratio;
        });
    }

private:
    void obey(const pmt::pmt_t& message)
    {
        const auto given = entries_of(message, {"resamp_ratio", "mu"});
        const auto number = [&](const char* key, double preset) {
            return given.count(key) ? real_number(given.at(key), key) : preset;
        };
        const double mu = dsp::check_range("mu", number("mu", 0), 0, 1);
        set_resamp_ratio(number("resamp_ratio", d_ratio));
        if (given.count("mu"))
            set_mu(mu);
    }

    std::atomic<double> d_ratio = 1;
};

} // namespace

template <class Sample, class Tap>
auto pfb_arb_resampler<Sample, Tap>::make(double rate, const std::vector<Tap>& taps,
                                          std::int64_t filter_size, const std::string& device)
    -> sptr
{
    dsp::check_count("filter_size", filter_size, 1, dsp::limits::rate_change);
    return make_on(device, [&](const dsp::device& where) {
        return gnuradio::make_block_sptr<arbitrary_block<Sample, Tap>>(where, rate, taps,
                                                                       filter_size);
    });
}

template <class Sample>
auto mmse_resampler<Sample>::make(double phase_shift, double resamp_ratio,
                                  const std::string& device) -> sptr
{
    return make_on(device, [&](const dsp::device& where) {
        return gnuradio::make_block_sptr<mmse_block<Sample>>(where, phase_shift, resamp_ratio);
    });
}

template class pfb_arb_resampler<float, float>;
template class pfb_arb_resampler<gr_complex, float>;
template class pfb_arb_resampler<gr_complex, gr_complex>;
template class mmse_resampler<float>;
template class mmse_resampler<gr_complex>;

} // namespace gr::cudsp
