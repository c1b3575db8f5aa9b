// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <gr-cudsp/dsp/limits.h>

#include "core/arguments.h"
#include "dsp/filter/iir/biquad.h"

#include <optional>

namespace gr::cudsp::dsp
{

/// y[n] = sum of forward[k] x[n - k], plus sum of backward[k] y[n - 1 - k], as iir_sum. The
/// types are those of CUDSP_FOR_IIR_TYPES.
template <class Sample, class Tap>
class CUDSP_API iir_filter
{
public:
    iir_filter(const device& where, std::size_t streams);

    /// Keeps a stream's past, unless an output in it is not finite; what is older than the old
    /// taps reach counts as zero. There is at least one forward tap. This allocates and waits
    /// for the stream.
    void set_taps(const std::vector<Tap>& forward, std::vector<Tap> backward,
                  stream_handle stream);

    void process(const Sample* input, Sample* output, std::size_t count, stream_handle stream,
                 row_pitches pitches);

    void reset(stream_handle stream)
    {
        d_inputs.clear(stream);
        zero(d_device, d_outputs.data(), d_outputs.size() * sizeof(wide<Sample>), stream);
    }

private:
    void clear_overflowed_streams(stream_handle stream);
    void run_on_cpu(const stream_view<Sample>& input, Sample* output, std::size_t count,
                    wide<Sample>* past);
    void run_on_gpu(const stream_view<Sample>& input, Sample* output, std::size_t count,
                    std::size_t output_pitch, const queue& on);

    device d_device;
    std::size_t d_streams;
    array<Tap> d_forward, d_backward;
    input_history d_inputs;
    array<wide<Sample>> d_outputs; ///< for each stream, as many as d_backward has, newest first
    std::size_t d_order = 0, d_memory = 0;
    std::optional<double> d_only_pole; ///< if it is real and stable
    std::optional<biquad_taps> d_biquad;
    scratch d_sums, d_segments;
    scan_levels d_levels, d_biquad_levels;
};

} // namespace gr::cudsp::dsp
