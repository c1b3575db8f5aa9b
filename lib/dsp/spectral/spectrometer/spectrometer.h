// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "dsp/input_history.h"
#include "dsp/spectral/fft/fft_plan.h"

namespace gr::cudsp::dsp
{

/// Power spectra of a stream, each the mean or the maximum over some windowed frames. It holds
/// a group's totals, not its samples. <gr-cudsp/spectrometer.h> describes the arguments.
class CUDSP_API spectrometer
{
public:
    spectrometer(const device& where, std::int64_t fft_size, std::int64_t averages,
                 const std::vector<float>& window, std::int64_t overlap,
                 const std::string& mode, bool db, bool shift, const std::string& input_type,
                 double input_scale);

    std::size_t size() const { return d_plan.size(); }
    std::size_t hop() const { return d_hop; }
    std::size_t averages() const { return d_averages; }
    std::size_t sample_bytes() const;

    /// NumPy's, for a sample or its parts.
    char sample_letter() const { return "Fhbf"[d_format]; }

    void set_window(const std::vector<float>& window);

    /// A group that already has so many frames ends with the next.
    void set_averages(std::int64_t averages);

    /// The samples that have been given since the open group began.
    std::size_t samples_in_group() const { return d_carried * d_hop + d_pending; }

    std::size_t outputs_for(std::size_t inputs) const;

    /// The fewest that complete `outputs`, which is 1 or more.
    std::size_t inputs_for(std::size_t outputs) const;

    /// Makes outputs_for(inputs) spectra.
    void process(const void* input, std::size_t inputs, float* output, stream_handle stream);

    /// From now on it remembers a whole frame of input, which finish() needs.
    void prepare_to_finish() { d_will_finish = true; }

    /// Takes a stream's last sample, and makes one spectrum: of the open group, and of a frame
    /// that ends with that sample. Padding with zeros would splatter.
    void finish(const void* last_sample, float* output, stream_handle stream);

    void reset(stream_handle stream);

private:
    enum format { complex_floats, complex_shorts, complex_bytes, real_floats };

    std::size_t frames_for(std::size_t inputs) const;
    std::size_t owed() const { return d_carried < d_averages ? d_averages - d_carried : 1; }

    template <class Sample>
    void take(const Sample* input, std::size_t inputs, float* output, const queue& on);

    device d_device;
    format d_format;
    bool d_takes_max, d_in_decibels, d_shift, d_will_finish = false;
    double d_input_scale;
    fft_plan d_plan;
    std::size_t d_hop, d_averages = 1;
    std::size_t d_pending = 0; ///< samples of the next frame, which are in the history
    std::size_t d_carried = 0; ///< frames of the open group
    input_history d_history;
    array<float> d_window; ///< with the scales in it
    array<double> d_carry, d_next_carry;
    scratch d_widened, d_totals;
};

} // namespace gr::cudsp::dsp
