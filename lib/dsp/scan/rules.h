// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <gr-cudsp/dsp/elementwise/float_math.h>

#include "dsp/filter/iir/sums.h"
#include "dsp/phase.h"
#include "dsp/precise.h"

#include <algorithm>
#include <cfloat>

/**
 * Recursions that run in parallel. A rule turns each input into a step, which maps the state
 * before it to the state after, and makes the output from those. Two steps join into one of the
 * same form with then(), and a default step changes nothing. Between calls a state is `kept`.
 */
namespace gr::cudsp::dsp
{

template <class T>
struct affine_step {
    using state = precise<T>;
    using kept = wide<T>;
    precise<float> factor = 1;
    state offset{};

    CUDSP_HOST_DEVICE state apply(state before) const { return factor * before + offset; }
    CUDSP_HOST_DEVICE affine_step then(const affine_step& next) const
    {
        return {next.factor * factor, next.apply(offset)};
    }
};

/// min(factor state + offset, top), with a factor that is not negative.
struct capped_step {
    using state = precise<float>;
    using kept = double;
    static constexpr float no_top = FLT_MAX; // infinity times a factor of 0 would be NaN
    state factor = 1, offset = 0, top = no_top;

    CUDSP_HOST_DEVICE state apply(state before) const
    {
        const state after = factor * before + offset;
        return after < top ? after : top;
    }
    CUDSP_HOST_DEVICE capped_step then(const capped_step& next) const
    {
        return {next.factor * factor, next.factor * offset + next.offset, next.apply(top)};
    }
};

struct turning_step {
    using state = angle64;
    using kept = state;
    angle64 angle = 0;

    CUDSP_HOST_DEVICE angle64 apply(angle64 before) const { return before + angle; }
    CUDSP_HOST_DEVICE turning_step then(turning_step next) const { return {next.apply(angle)}; }
};

/// Sets the state, or if it is negative keeps it.
struct latching_step {
    using state = int;
    using kept = state;
    int value = -1;

    CUDSP_HOST_DEVICE int apply(int before) const { return value < 0 ? before : value; }
    CUDSP_HOST_DEVICE latching_step then(latching_step next) const
    {
        return {next.apply(value)};
    }
};

template <class Input, class Step, class Output>
struct rule_types {
    using input = Input;
    using step = Step;
    using state = typename Step::state;
    using kept = typename Step::kept;
    using output = Output;

    /// For a rule that points to something of each stream.
    CUDSP_HOST_DEVICE void skip_streams(std::size_t) {}
};

/// y[n] = alpha x[n] + (1 - alpha) y[n - 1]
template <class T>
struct averaging : rule_types<T, affine_step<T>, T> {
    double alpha;

    CUDSP_HOST_DEVICE affine_step<T> step_of(T x) const
    {
        return {1 - alpha, alpha * refine(x)};
    }
    CUDSP_HOST_DEVICE T result(T, precise<T>, precise<T> after) const { return narrow(after); }
};

/// y[n] = x[n] + pole y[n - 1]
template <class T, class Tap>
struct one_pole : rule_types<iir_sum<T, Tap>, affine_step<T>, T> {
    double pole;

    CUDSP_HOST_DEVICE affine_step<T> step_of(iir_sum<T, Tap> x) const { return {pole, x}; }
    CUDSP_HOST_DEVICE T result(iir_sum<T, Tap>, precise<T>, precise<T> after) const
    {
        return narrow(after);
    }
};

CUDSP_HOST_DEVICE inline precise<float> power_of(float x) { return refine(x) * x; }
CUDSP_HOST_DEVICE inline precise<float> power_of(cf32 x)
{
    return power_of(x.re) + power_of(x.im);
}

template <class T>
struct root_mean_square : rule_types<T, affine_step<float>, float> {
    double alpha;

    CUDSP_HOST_DEVICE affine_step<float> step_of(T x) const
    {
        return {1 - alpha, alpha * power_of(x)};
    }
    CUDSP_HOST_DEVICE float result(T, precise<float>, precise<float> after) const
    {
        return sqrtf(float(after));
    }
};

/// The state is the mean power, which a NaN or an infinity leaves as it is. The output is the
/// input or zero; or, if it is a short, whether the squelch is open.
template <class T, class Output = T>
struct squelching : rule_types<T, affine_step<float>, Output> {
    double alpha, threshold;

    CUDSP_HOST_DEVICE affine_step<float> step_of(T x) const
    {
        const cf32 parts = to_cf32(x);
        const float power = fmaf(parts.re, parts.re, parts.im * parts.im);
        const bool is_finite = power <= FLT_MAX;
        const precise<float> decay = 1 - alpha, none = 1;
        return {is_finite ? decay : none, alpha * refine(is_finite ? power : 0)};
    }
    CUDSP_HOST_DEVICE bool is_open(precise<float> power) const { return !(power < threshold); }
    CUDSP_HOST_DEVICE Output result(T x, precise<float>, precise<float> after) const
    {
        if constexpr (std::is_same_v<Output, cf32>)
            return {is_open(after) ? x.re : 0, is_open(after) ? x.im : 0};
        else if constexpr (std::is_same_v<Output, float>)
            return is_open(after) ? x : 0;
        else
            return is_open(after);
    }
};

/// The state is the gain. A NaN leaves it as it is.
template <class T>
struct gain_control : rule_types<T, capped_step, T> {
    double rate, reference, top;

    /// The rate is also held as a product. Samples times `scale`, a power of two, have squares
    /// that a float can hold, unless they are too small to move the gain or zero it anyway.
    float scale = 1;
    double rate_over_scale = rate;

    void set_rate(double value)
    {
        rate = value;
        scale = std::ldexp(1.0F, std::clamp(std::ilogb(rate), -126, 126));
        rate_over_scale = rate / scale;
    }

    CUDSP_HOST_DEVICE capped_step step_of(T x) const
    {
        x = scale * x;
        float size = 0;
        if constexpr (std::is_same_v<T, float>)
            size = fabsf(x);
        else
            size = sqrtf(x.re * x.re + x.im * x.im);
        const precise<float> loss = rate_over_scale * refine(size), rise = rate * reference,
                             none = 0;
        const bool is_number = float(loss) >= 0;
        return {loss < 1 ? 1 - loss : is_number ? none : 1, is_number ? rise : none, top};
    }
    CUDSP_HOST_DEVICE T result(T x, precise<float> before, precise<float>) const
    {
        return float(before) * x;
    }
};

struct frequency_modulation : rule_types<float, turning_step, cf32> {
    double turns_per_unit;

    CUDSP_HOST_DEVICE turning_step step_of(float x) const
    {
        return {angle_of(turns_per_unit, x)};
    }
    CUDSP_HOST_DEVICE cf32 result(float x, angle64, angle64 after) const
    {
        return phasor_of(after, x);
    }
};

/// It wraps at 2^64.
struct running_sum : rule_types<std::uint64_t, turning_step, std::uint64_t> {
    CUDSP_HOST_DEVICE turning_step step_of(std::uint64_t x) const { return {x}; }
    CUDSP_HOST_DEVICE std::uint64_t result(std::uint64_t, angle64, angle64 after) const
    {
        return after;
    }
};

struct hysteresis : rule_types<float, latching_step, float> {
    enum { undecided, low, high }; ///< the states
    float lo, hi, while_undecided;

    CUDSP_HOST_DEVICE latching_step step_of(float x) const
    {
        return {x > hi ? high : x < lo ? low : -1};
    }
    CUDSP_HOST_DEVICE float result(float, int, int after) const
    {
        return after == undecided ? while_undecided : float(after - low);
    }
};

#define CUDSP_FOR_SCAN_RULES(apply)                                                            \
    apply(averaging<float>) apply(averaging<cf32>) apply(one_pole<float, double>)              \
        apply(one_pole<cf32, float>) apply(one_pole<cf32, double>)                             \
            apply(root_mean_square<float>) apply(root_mean_square<cf32>)                       \
                apply(gain_control<float>) apply(gain_control<cf32>)                           \
                    apply(frequency_modulation) apply(hysteresis) apply(squelching<float>)     \
                        apply(squelching<cf32>) apply(squelching<float, std::int16_t>)         \
                            apply(squelching<cf32, std::int16_t>) apply(running_sum)

} // namespace gr::cudsp::dsp
