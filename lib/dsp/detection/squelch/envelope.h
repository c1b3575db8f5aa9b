// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "dsp/phase.h"

#include <cstddef>

/// How a squelch fades in and out, sample for sample as stock's does.
namespace gr::cudsp::dsp
{

/// The gain rises as a raised cosine, from level 0 to level `length`.
struct ramp_shape {
    static constexpr std::int32_t muted = -1;
    std::int32_t length = 0;
    angle64 step = 0;

    static ramp_shape of(std::int32_t length)
    {
        return {length, length ? quarter_turn / length : 0};
    }

    template <class T>
    CUDSP_HOST_DEVICE T apply(T x, std::int32_t level) const
    {
        if (level == muted)
            return T{};
        if (level == length)
            return x;
        const float root = phasor(step * level).im;
        return root * root * x;
    }
};

/// Samples whose levels are first_level, first_level + slope, and so on.
struct envelope_run {
    std::size_t count;
    std::int32_t first_level, slope = 0;
    bool starts_burst = false, ends_burst = false; ///< the tags of its first sample
};

/// A ramp that has begun is always completed. All zeros is the state at the start.
struct envelope {
    enum : std::int32_t { closed, rising, just_open, open, falling } phase;
    std::int32_t level;

    bool is_unmuted() const { return phase != closed && phase != falling; }

    /// Moves on by one sample at least and `most` at most, in all of which the power is above
    /// the threshold or in all below. `ramp` may change between calls.
    CUDSP_HOST_DEVICE envelope_run advance(bool is_above, std::size_t most, std::int32_t ramp)
    {
        level = level < ramp ? level : ramp;
        if (phase == closed) {
            if (!is_above)
                return {most, ramp_shape::muted};
            phase = ramp ? rising : just_open;
            return {1, level = 0};
        }
        if (phase == rising && level < ramp) {
            const envelope_run run = slide(1, ramp - level, most);
            phase = level == ramp ? just_open : rising;
            return run;
        }
        if (phase == falling && level > 1)
            return slide(-1, level - 1, most);

        const bool starts = phase == rising || phase == just_open;
        if (phase == falling || (!is_above && !ramp)) {
            phase = closed;
            return {1, ramp_shape::muted, 0, starts, true};
        }
        phase = is_above ? open : falling;
        return {is_above ? most : 1, level = ramp, 0, starts};
    }

private:
    CUDSP_HOST_DEVICE envelope_run slide(std::int32_t slope, std::size_t left, std::size_t most)
    {
        const envelope_run run{left < most ? left : most, level + slope, slope};
        level += slope * std::int32_t(run.count);
        return run;
    }
};

/// A run with its first sample's place in a call's input and output. If a gate leaves the run
/// out, the next run has the same place in the output.
struct placed_run : envelope_run {
    std::size_t input, output;
};

} // namespace gr::cudsp::dsp
