// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <gr-cudsp/block.h>

#include <optional>

namespace gr::cudsp
{

/// What the two fading models share. Changes keep the fading continuous.
class CUDSP_API fading_settings : public sync_block
{
public:
    virtual float fDTs() = 0;
    virtual float K() = 0;
    virtual float step() = 0;
    virtual void set_fDTs(float fDTs) = 0;
    virtual void set_K(float K) = 0;
    virtual void set_step(float step) = 0; ///< is kept, and has no effect

protected:
    using sync_block::sync_block;
};

/// The twin of channels::fading_model: flat fading with a mean gain of 1, and no delay.
class CUDSP_API fading_model : public fading_settings
{
public:
    using sptr = std::shared_ptr<fading_model>;

    /**
     * \param N has no effect
     * \param fDTs the maximum Doppler over the sample rate, up to 0.1
     * \param LOS adds a line of sight, with K times the power of what fades
     * \param seed with none, the block has fading of its own: see dsp::fresh_seed()
     */
    static sptr make(std::int64_t N, float fDTs = 0.01f, bool LOS = true, float K = 4,
                     std::optional<std::int64_t> seed = {}, const std::string& device = "auto");

protected:
    using fading_settings::fading_settings;
};

/// The twin of channels::selective_fading_model. The signal and its tags come 8 samples late.
class CUDSP_API selective_fading_model : public fading_settings
{
public:
    using sptr = std::shared_ptr<selective_fading_model>;

    /**
     * As fading_model for each path, but only the first has the line of sight.
     * \param delays in samples
     * \param mags the paths' rms amplitudes
     * \param ntaps has no effect
     */
    static sptr make(std::int64_t N, float fDTs, bool LOS, float K,
                     std::optional<std::int64_t> seed, const std::vector<float>& delays,
                     const std::vector<float>& mags, std::int64_t ntaps,
                     const std::string& device = "auto");

protected:
    using fading_settings::fading_settings;
};

} // namespace gr::cudsp
