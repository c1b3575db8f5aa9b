// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "dsp/input_history.h"
#include "dsp/operation/prelude.h"
#include "dsp/spectral/fft/fft_plan.h"

namespace gr::cudsp::dsp::operations
{

/// Power spectra of a stream, each the mean or the maximum over some windowed frames. It holds
/// a group's totals, not its samples.
class CUDSP_API spectrometer final : public operation
{
public:
    spectrometer(const placement& at, std::int64_t fft_size, std::int64_t averages,
                 const std::vector<float>& window, std::int64_t overlap,
                 const std::string& mode, bool db, bool shift, const std::string& input_type,
                 double input_scale);

    void set_window(const std::vector<float>& window);
    std::size_t averages() const { return d_averages; }
    void set_averages(std::int64_t averages) { d_averages = averages; }
    void flush_at_end() { d_flushes = true; }

    /// A block asks before each call. The last takes one sample, and makes one spectrum.
    bool find_last_call() { return d_is_last_call = is_at_last_sample(); }

    item_counts plan(item_counts most) override;
    outcome process(const call& piece) override;
    void reset() override;
    rate_ratio sample_ratio() const override;
    std::size_t inputs_required() const override;
    std::size_t output_of(std::size_t input) const override;

private:
    enum format { complex_floats, complex_shorts, complex_bytes, real_floats };

    std::size_t size() const { return d_plan.size(); }
    std::size_t group_samples() const { return d_averages * d_hop; }
    std::size_t owed() const { return d_carried < d_averages ? d_averages - d_carried : 1; }

    /// Samples that wait for the next, in case they are the last.
    std::size_t held() const { return d_flushes ? 1 : 0; }
    bool is_at_last_sample() const { return d_flushes && input_ends_within(held()); }

    std::size_t frames_for(std::size_t inputs) const;
    std::size_t outputs_for(std::size_t inputs) const;

    /// The fewest that complete `outputs`, which is 1 or more.
    std::size_t inputs_for(std::size_t outputs) const;

    void take_any_format(const call& piece);

    template <class Sample>
    void take(const Sample* input, std::size_t pitch, const call& piece);

    format d_format;
    bool d_takes_max, d_in_decibels, d_shift, d_flushes = false, d_is_last_call = false;
    double d_input_scale;
    fft_plan d_plan;
    std::size_t d_hop, d_averages;
    std::size_t d_pending = 0; ///< samples of the next frame, which are in the history
    std::size_t d_carried = 0; ///< frames of the open group
    input_history d_history;
    array<float> d_window; ///< with the scales in it
    array<double> d_carry, d_next_carry;
    scratch d_widened, d_totals;
};

} // namespace gr::cudsp::dsp::operations
