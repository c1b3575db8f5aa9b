// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "dsp/operation/prelude.h"
#include "dsp/spectral/tuned_bank/bank_method.h"

namespace gr::cudsp::dsp::operations
{

/// A freq_xlating_fir_filter for each of many frequencies, by the method that costs least.
class freq_xlating_bank final : public operation
{
public:
    freq_xlating_bank(const placement& at, std::int64_t decimation,
                      const std::vector<float>& taps, const std::vector<double>& center_freqs,
                      double sampling_freq);

    std::vector<float> taps() const { return d_taps; }
    void set_taps(const std::vector<float>& taps);
    std::vector<double> center_freqs() const { return d_freqs; }
    void set_center_freqs(const std::vector<double>& center_freqs);

    outcome process(const call& piece) override;
    void reset() override;

    /// The phases outlive a run, as that of stock's filter does.
    void start_run() override;

    std::size_t tile_items() const override { return d_method->tile_rows(); }

private:
    std::vector<angle64> steps_of(const std::vector<double>& freqs) const;
    array<tuned_bank::tuning> tunings_for(const std::vector<double>& freqs,
                                          const std::vector<angle64>& phases,
                                          std::size_t taps) const;

    std::size_t d_decimation;
    double d_sample_rate;
    std::vector<float> d_taps;
    std::vector<double> d_freqs;
    std::vector<angle64> d_phases; ///< of the oscillators, when they were last tuned
    std::uint64_t d_time = 0;      ///< input samples since then
    array<tuned_bank::tuning> d_tunings;
    input_history d_history;
    std::unique_ptr<tuned_bank::bank_method> d_method;
};

} // namespace gr::cudsp::dsp::operations
