// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "dsp/input_history.h"
#include "dsp/spectral/banks/channel_ports.h"
#include "dsp/spectral/fft/fft_plan.h"

namespace gr::cudsp::dsp
{

/// What the two polyphase banks share. Channel c of M is centred on c / M of the sample rate.
class CUDSP_API filter_bank
{
public:
    std::size_t channels() const { return d_channels; }
    const std::vector<float>& taps() const { return d_taps; }
    channel_ports& ports() { return d_ports; }
    const channel_ports& ports() const { return d_ports; }

protected:
    filter_bank(const device& where, std::int64_t channels, std::size_t fft_size_factor,
                bool is_forward);

    /// \param tap the branch of the prototype that filters a column
    template <class Index>
    void load_taps(const std::vector<float>& taps, const Index& tap, stream_handle stream);

    std::size_t depth() const { return ceil_div(d_taps.size(), d_channels); }

    device d_device;
    std::size_t d_channels;
    fft_plan d_plan;
    channel_ports d_ports;
    input_history d_history;
    std::vector<float> d_taps;
    array<float> d_table;
    scratch d_seam;
};

/// Splits a stream into M channels, with an output of each for every `hop` inputs.
class CUDSP_API channelizer : public filter_bank
{
public:
    /// \param oversample_rate M / hop
    channelizer(const device& where, std::int64_t channels, const std::vector<float>& taps,
                double oversample_rate);

    std::size_t hop() const { return d_hop; }

    /// The inputs since the last output.
    std::size_t taken() const { return d_taken; }

    /// As polyphase_filter's.
    void set_taps(const std::vector<float>& taps, stream_handle stream);

    std::size_t outputs_for(std::size_t inputs) const { return (d_taken + inputs) / d_hop; }

    /// The most that make no more than `outputs`.
    std::size_t inputs_for(std::size_t outputs) const
    {
        return (outputs + 1) * d_hop - 1 - d_taken;
    }

    /// Makes rows of all channels.
    void process(const cf32* input, std::size_t inputs, cf32* rows, stream_handle stream);

    /// Makes the channels that ports() names.
    void process(const cf32* input, std::size_t inputs, void* const* outputs, std::size_t count,
                 stream_handle stream);

    void reset(stream_handle stream);

private:
    void run(const cf32* input, std::size_t inputs, cf32* rows, const channel_columns& columns,
             stream_handle stream);

    std::size_t d_hop;
    std::size_t d_taken = 0, d_steps = 0;
};

/// Joins channels into a stream of M times their rate.
class CUDSP_API synthesizer : public filter_bank
{
public:
    /// \param twox the channels are half as far apart, and there are twice as many
    synthesizer(const device& where, std::int64_t channels, const std::vector<float>& taps,
                bool twox);

    void set_taps(const std::vector<float>& taps, stream_handle stream);

    /// Takes `steps` samples from each of `count` inputs.
    void process(const void* const* inputs, std::size_t count, std::size_t steps, cf32* output,
                 stream_handle stream);

    void reset(stream_handle stream);

private:
    scratch d_rows;
    std::size_t d_steps = 0;
};

} // namespace gr::cudsp::dsp
