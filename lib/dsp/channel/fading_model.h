// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "dsp/channel/channel_operation.h"
#include "dsp/channel/link/link_description.h"

namespace gr::cudsp::dsp::operations
{

/// Both of stock's fading models. Changes keep the fading continuous.
class fading_model final : public channel_operation
{
public:
    fading_model(const placement& at, std::int64_t /*N*/, float fDTs, bool LOS, float K,
                 std::optional<std::int64_t> seed)
        : fading_model(at, flat(link_of(fDTs, LOS, K, {0}, {1})), K, seed)
    {
    }

    fading_model(const placement& at, std::int64_t /*N*/, float fDTs, bool LOS, float K,
                 std::optional<std::int64_t> seed, const std::vector<float>& delays,
                 const std::vector<float>& mags, std::int64_t /*ntaps*/)
        : fading_model(at, link_of(fDTs, LOS, K, delays, mags), K, seed)
    {
    }

    float fDTs() const { return float(d_channel.doppler_hz()); }
    void set_fDTs(float fDTs) { change(&channel_update::doppler_hz, checked_doppler(fDTs)); }
    float step() const { return d_step; }
    void set_step(float step) { d_step = step; }
    float K() const { return d_k_factor; }

    void set_K(float K)
    {
        if (d_has_line_of_sight)
            change(&channel_update::k_factor, check_k_factor("K", K));
        d_k_factor = K;
    }

private:
    fading_model(const placement& at, const link_description& link, float K,
                 std::optional<std::int64_t> seed)
        : channel_operation(at, channel_link(link), seeded(seed)),
          d_has_line_of_sight(link.has_line_of_sight), d_k_factor(K)
    {
        d_layout.sample_delay = d_channel.latency();
    }

    /// As a float, a tenth is a little more than the limit. The spectrum is even, so the sign
    /// has no effect.
    static double checked_doppler(float fDTs)
    {
        constexpr double most = limits::doppler_over_sample_rate;
        return std::abs(fDTs) == float(most) ? most
                                             : std::abs(check_range("fDTs", fDTs, -most, most));
    }

    static link_description link_of(float fDTs, bool LOS, float K,
                                    const std::vector<float>& delays,
                                    const std::vector<float>& mags)
    {
        const auto k_factor = LOS ? std::optional(check_k_factor("K", K)) : std::nullopt;
        return stock_fading_link(checked_doppler(fDTs), k_factor, delays, mags);
    }

    static link_description flat(link_description link)
    {
        link.is_flat = true;
        return link;
    }

    static channel_options seeded(std::optional<std::int64_t> seed)
    {
        channel_options options;
        options.seed = seed;
        return options;
    }

    bool d_has_line_of_sight;
    float d_k_factor, d_step = 0;
};

} // namespace gr::cudsp::dsp::operations
