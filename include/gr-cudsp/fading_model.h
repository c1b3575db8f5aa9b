// SPDX-License-Identifier: GPL-3.0-or-later
// Written by scripts/describe_blocks.py; do not edit.
// clang-format off
#pragma once

#include <gr-cudsp/operation_block.h>

namespace gr::cudsp
{

/// Flat fading with a mean gain of 1, and no delay.
///
/// N: has no effect.
/// fDTs: the maximum Doppler shift divided by the sample rate, up to 0.1.
/// LOS: adds a line of sight to the first path.
/// K: the Rician K factor, which is the power of the line of sight divided by the fading power.
/// seed: the same seed gives the same channel; None gives a different channel each time.
class fading_model : public operation_block<sync_block>
{
public:
    using sptr = std::shared_ptr<fading_model>;
    using operation_block<sync_block>::operation_block;

    static sptr make(
        std::int64_t N,
        float fDTs = 0.01,
        bool LOS = true,
        float K = 4,
        std::optional<std::int64_t> seed = {},
        const std::string& device = "auto")
    {
        return create<fading_model>(
            "fading_model",
            {N, fDTs, LOS, K, seed}, device);
    }

    /// The present fDTs.
    float fDTs() const
    {
        return std::any_cast<float>(invoke("fDTs", {}));
    }

    /// Changes fDTs: the maximum Doppler shift divided by the sample rate, up to 0.1.
    void set_fDTs(float fDTs)
    {
        invoke("set_fDTs", {fDTs});
    }

    /// The present K.
    float K() const
    {
        return std::any_cast<float>(invoke("K", {}));
    }

    /// Changes K: the Rician K factor, which is the power of the line of sight divided by the
    ///     fading power.
    void set_K(float K)
    {
        invoke("set_K", {K});
    }

    float step() const
    {
        return std::any_cast<float>(invoke("step", {}));
    }

    /// Has no effect. The value is only stored, to match the stock block.
    void set_step(float step)
    {
        invoke("set_step", {step});
    }
};

/// Paths that fade independently. The signal and its tags are delayed by 8 samples.
///
/// N: has no effect.
/// fDTs: the maximum Doppler shift divided by the sample rate, up to 0.1.
/// LOS: adds a line of sight to the first path.
/// K: the Rician K factor, which is the power of the line of sight divided by the fading power.
/// seed: the same seed gives the same channel; None gives a different channel each time.
/// delays: the delays of the paths, in samples.
/// mags: the RMS amplitudes of the paths.
/// ntaps: has no effect.
class selective_fading_model : public operation_block<sync_block>
{
public:
    using sptr = std::shared_ptr<selective_fading_model>;
    using operation_block<sync_block>::operation_block;

    static sptr make(
        std::int64_t N,
        float fDTs,
        bool LOS,
        float K,
        std::optional<std::int64_t> seed,
        const std::vector<float>& delays,
        const std::vector<float>& mags,
        std::int64_t ntaps,
        const std::string& device = "auto")
    {
        return create<selective_fading_model>(
            "selective_fading_model",
            {N, fDTs, LOS, K, seed, delays, mags, ntaps}, device);
    }

    /// The present fDTs.
    float fDTs() const
    {
        return std::any_cast<float>(invoke("fDTs", {}));
    }

    /// Changes fDTs: the maximum Doppler shift divided by the sample rate, up to 0.1.
    void set_fDTs(float fDTs)
    {
        invoke("set_fDTs", {fDTs});
    }

    /// The present K.
    float K() const
    {
        return std::any_cast<float>(invoke("K", {}));
    }

    /// Changes K: the Rician K factor, which is the power of the line of sight divided by the
    ///     fading power.
    void set_K(float K)
    {
        invoke("set_K", {K});
    }

    float step() const
    {
        return std::any_cast<float>(invoke("step", {}));
    }

    /// Has no effect. The value is only stored, to match the stock block.
    void set_step(float step)
    {
        invoke("set_step", {step});
    }
};

} // namespace gr::cudsp
