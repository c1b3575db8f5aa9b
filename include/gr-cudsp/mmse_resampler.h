// SPDX-License-Identifier: GPL-3.0-or-later
// Written by scripts/describe_blocks.py; do not edit.
// clang-format off
#pragma once

#include <gr-cudsp/operation_block.h>

namespace gr::cudsp
{

/// y[m] = x(3 + phase_shift + m resamp_ratio), with no anti-aliasing filter.
///
/// Its error is under -55 dB up to 0.3 of the input rate. The message port `msg_in` takes a
///     dict
/// of `resamp_ratio` and `mu`. There is no second input for a stream of ratios.
///
/// phase_shift: the initial fractional offset in samples; 0 to 1.
/// resamp_ratio: inputs for each output; 1 / 65536 to 65536.
/// vlen: samples in an item, each processed as a separate stream.
template <class Sample>
class mmse_resampler : public operation_block<block>
{
public:
    using sptr = std::shared_ptr<mmse_resampler>;
    using operation_block<block>::operation_block;

    static sptr make(
        double phase_shift,
        double resamp_ratio,
        const std::string& device = "auto",
        std::int64_t vlen = 1)
    {
        return create<mmse_resampler>(
            std::is_same_v<mmse_resampler, mmse_resampler<std::complex<float>>> ? "mmse_resampler_cc" :
            std::is_same_v<mmse_resampler, mmse_resampler<float>> ? "mmse_resampler_ff" :
            "such a block",
            {phase_shift, resamp_ratio, vlen}, device);
    }

    /// The present resamp_ratio.
    double resamp_ratio() const
    {
        return std::any_cast<double>(invoke("resamp_ratio", {}));
    }

    /// Changes resamp_ratio: inputs for each output; 1 / 65536 to 65536.
    void set_resamp_ratio(double resamp_ratio)
    {
        invoke("set_resamp_ratio", {resamp_ratio});
    }

    /// The fractional part of the next output's position in the input.
    double mu() const
    {
        return std::any_cast<double>(invoke("mu", {}));
    }

    /// Changes the fraction that mu() returns; 0 to 1.
    void set_mu(double mu)
    {
        invoke("set_mu", {mu});
    }
};

using mmse_resampler_cc = mmse_resampler<std::complex<float>>;
using mmse_resampler_ff = mmse_resampler<float>;

} // namespace gr::cudsp
