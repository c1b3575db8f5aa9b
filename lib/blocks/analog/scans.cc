// SPDX-License-Identifier: GPL-3.0-or-later
// The blocks whose output depends on all their past through one number.
#include <gr-cudsp/frequency_modulator_fc.h>
#include <gr-cudsp/rms.h>
#include <gr-cudsp/single_pole_iir_filter.h>
#include <gr-cudsp/threshold_ff.h>

#include "blocks/base/ports.h"
#include "device/runtime.h"
#include "dsp/filter/iir/overflow.h"
#include "dsp/scan/scan.h"

#include <cfloat>

namespace gr::cudsp
{
namespace
{

/// A bound may be infinite, and is then never reached.
double check_bound(const char* name, double value)
{
    return dsp::check_range(name, value, -HUGE_VAL, HUGE_VAL);
}

/// Its state outlives a run, as stock's does.
template <class Interface, class Rule>
class scan_block : public Interface
{
public:
    scan_block(const char* name, const dsp::device& where, std::int64_t vlen = 1)
        : Interface(name, ports(1, vector_bytes<typename Rule::input>(vlen)),
                    ports(1, vector_bytes<typename Rule::output>(vlen)), where),
          d_states(where, vlen)
    {
    }

    void process(const call& piece) override
    {
        dsp::run_scan(job_of(piece), d_levels, queue_of(*this, piece));
    }

protected:
    dsp::scan_job<Rule> job_of(const call& piece) const
    {
        return {d_rule,
                piece.in<typename Rule::input>(),
                piece.out<typename Rule::output>(),
                d_states.data(),
                piece.noutput_items,
                d_states.size()};
    }

    template <class T>
    T get(const T& setting) const
    {
        return this->locked([&] { return setting; });
    }

    template <class T>
    void set(T& setting, double value)
    {
        this->locked([&] { setting = value; });
    }

    // Under the lock.
    typename Rule::state state() const { return d_states.to_host(this->stream())[0]; }

    void set_state(typename Rule::state state)
    {
        dsp::runtime_of(this->where())
            .write(d_states.data(), &state, sizeof(state), this->stream());
    }

    void clear_overflowed_states()
    {
        auto states = d_states.to_host(this->stream());
        if (std::none_of(states.begin(), states.end(), dsp::has_overflowed))
            return;
        std::replace_if(states.begin(), states.end(), dsp::has_overflowed,
                        typename Rule::kept{});
        d_states = {this->where(), states};
    }

    Rule d_rule{};
    dsp::scan_levels d_levels;

private:
    dsp::array<typename Rule::state> d_states;
};

template <class Block, class... Arguments>
std::shared_ptr<Block> make_scan(const std::string& device, const Arguments&... arguments)
{
    return make_on(device, [&](const dsp::device& where) {
        return gnuradio::make_block_sptr<Block>(where, arguments...);
    });
}

template <class T>
struct single_pole_block final
    : scan_block<single_pole_iir_filter<T>, dsp::averaging<dsp::native<T>>> {
    single_pole_block(const dsp::device& where, double alpha, std::int64_t vlen)
        : single_pole_block::scan_block("single_pole_iir_filter", where, vlen)
    {
        set_taps(alpha);
    }

    void set_taps(double alpha) override
    {
        const auto lock = this->lock_settings();
        this->d_rule.alpha = dsp::check_range("alpha", alpha, 0, 1);
        this->clear_overflowed_states();
    }

    void process(const call& piece) override
    {
        dsp::run_single_pole(this->job_of(piece), this->d_levels, queue_of(*this, piece));
    }
};

template <class T>
struct rms_block final : scan_block<rms<T>, dsp::root_mean_square<dsp::native<T>>> {
    rms_block(const dsp::device& where, double alpha) : rms_block::scan_block("rms", where)
    {
        set_alpha(alpha);
    }

    void set_alpha(double alpha) override
    {
        const auto lock = this->lock_settings();
        this->d_rule.alpha = dsp::check_range("alpha", alpha, 0, 1);
        this->set_state(0);
    }
};

struct threshold_block final : scan_block<threshold_ff, dsp::hysteresis> {
    threshold_block(const dsp::device& where, float lo, float hi, float initial_state)
        : scan_block("threshold_ff", where)
    {
        set_lo(lo);
        set_hi(hi);
        set_last_state(float(dsp::check_finite("initial_state", initial_state)));
    }

    float lo() const override { return get(d_rule.lo); }
    float hi() const override { return get(d_rule.hi); }
    void set_lo(float lo) override { set(d_rule.lo, check_bound("lo", lo)); }
    void set_hi(float hi) override { set(d_rule.hi, check_bound("hi", hi)); }
    float last_state() const override
    {
        return locked([&] { return d_rule.result(0, 0, state()); });
    }

    void set_last_state(float last_state) override
    {
        const auto lock = lock_settings();
        d_rule.while_undecided = float(dsp::check_finite("last_state", last_state));
        set_state(dsp::hysteresis::undecided);
    }
};

struct frequency_modulator_block final
    : scan_block<frequency_modulator_fc, dsp::frequency_modulation> {
    frequency_modulator_block(const dsp::device& where, double sensitivity)
        : scan_block("frequency_modulator_fc", where)
    {
        set_sensitivity(sensitivity);
    }

    double sensitivity() const override { return get(d_sensitivity); }

    void set_sensitivity(double sensitivity) override
    {
        const auto lock = lock_settings();
        d_sensitivity = dsp::check_finite("sensitivity", sensitivity);
        d_rule.turns_per_unit = double(sensitivity / dsp::two_pi);
    }

    double d_sensitivity = 0;
};

} // namespace

template <class T>
auto single_pole_iir_filter<T>::make(double alpha, std::int64_t vlen, const std::string& device)
    -> sptr
{
    return make_scan<single_pole_block<T>>(device, alpha, vlen);
}

template <class T>
auto rms<T>::make(double alpha, const std::string& device) -> sptr
{
    return make_scan<rms_block<T>>(device, alpha);
}

threshold_ff::sptr threshold_ff::make(float lo, float hi, float initial_state,
                                      const std::string& device)
{
    return make_scan<threshold_block>(device, lo, hi, initial_state);
}

auto frequency_modulator_fc::make(double sensitivity, const std::string& device) -> sptr
{
    return make_scan<frequency_modulator_block>(device, sensitivity);
}

template class single_pole_iir_filter<gr_complex>;
template class single_pole_iir_filter<float>;
template class rms<gr_complex>;
template class rms<float>;

} // namespace gr::cudsp
