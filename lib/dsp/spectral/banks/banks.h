// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "dsp/input_history.h"
#include "dsp/operation/prelude.h"
#include "dsp/spectral/banks/branch_rows.h"
#include "dsp/spectral/banks/channel_ports.h"
#include "dsp/spectral/fft/fft_plan.h"

namespace gr::cudsp::dsp
{

enum class channel_form {
    dealt_to_ports,   ///< input p has the samples p, p + M, ...; an output for each channel
    stream_to_ports,  ///< one input has the whole stream
    stream_to_vector, ///< and one output has a vector of all the channels
    hierarchical      ///< as stream_to_ports, but the taps are reversed and the phases differ
};

} // namespace gr::cudsp::dsp

namespace gr::cudsp::dsp::operations
{

/// What the two polyphase banks share. Channel c of M is centred on c / M of the sample rate.
class filter_bank : public operation
{
public:
    virtual std::vector<std::vector<float>> taps() const;
    void print_taps() const { print_branches(taps()); }
    const std::vector<int>& channel_map() const { return d_ports.map(); }
    void set_channel_map(const std::vector<int>& map) { d_ports.set_map(map); }

protected:
    filter_bank(const placement& at, std::int64_t channels, std::size_t fft_size_factor,
                bool is_forward, bool holds_streams);

    /// \param tap the branch of the prototype that filters a column
    template <class Index>
    void load_taps(const std::vector<float>& taps, const Index& tap);

    std::size_t depth() const { return ceil_div(d_taps.size(), d_channels); }

    /// The scheduler wakes a thread for every port, so each should get much, within a bound.
    std::size_t batch_of_port() const;

    std::size_t d_channels;
    fft_plan d_plan;
    channel_ports d_ports;
    input_history d_history;
    std::vector<float> d_taps;
    array<float> d_table;
    scratch d_seam;
};

/**
 * Splits a stream into M channels, with an output of each for every `hop` inputs.
 *
 * As stock does, a block takes whole rounds of one sample a channel, since a tag may move back
 * by half a round. Only at the stream's end does it take less.
 */
class analysis_bank : public filter_bank
{
public:
    void set_taps(const std::vector<float>& taps);

    item_counts plan(item_counts most) final;
    outcome process(const call& piece) final;
    void reset() final;
    rate_ratio sample_ratio() const final;
    std::size_t inputs_required() const final;
    std::size_t batch_items() const final;
    std::size_t room_required() const final { return ceil_div(d_channels, d_hop); }
    std::size_t output_of(std::size_t input) const final;

protected:
    /// \param oversample_rate M / hop
    analysis_bank(const placement& at, channel_form form, std::int64_t channels,
                  const std::vector<float>& taps, double oversample_rate);

private:
    bool is_dealt() const { return d_form == channel_form::dealt_to_ports; }
    bool is_hierarchical() const { return d_form == channel_form::hierarchical; }
    std::size_t samples_per_item() const { return is_dealt() ? d_channels : 1; }
    std::size_t outputs_for(std::size_t inputs) const { return (d_taken + inputs) / d_hop; }
    bool is_last_round() const { return !is_dealt() && input_ends_within(d_channels - 1); }

    void join_and_split(const call& piece);
    void split(const cf32* input, std::size_t inputs, void* const* outputs, std::size_t count,
               const call& piece);
    void run(const cf32* input, std::size_t inputs, cf32* rows, const channel_columns& columns,
             const call& piece);

    channel_form d_form;
    channel_ports d_inputs;
    std::size_t d_hop;
    std::size_t d_taken = 0; ///< inputs since the last output
    std::size_t d_steps = 0;
};

template <channel_form Form>
class channelizer final : public analysis_bank
{
public:
    channelizer(const placement& at, std::int64_t channels, const std::vector<float>& taps,
                double oversample_rate)
        : analysis_bank(at, Form, channels, taps, oversample_rate)
    {
    }
};

/// Joins channels into a stream of M times their rate.
class synthesizer final : public filter_bank
{
public:
    /// \param twox the channels are half as far apart, and there are twice as many
    synthesizer(const placement& at, std::int64_t channels, const std::vector<float>& taps,
                bool twox);

    std::vector<std::vector<float>> taps() const override;
    void set_taps(const std::vector<float>& taps);

    outcome process(const call& piece) override;
    void reset() override;
    std::size_t batch_items() const override { return batch_of_port() * d_channels; }

private:
    scratch d_rows;
    std::size_t d_steps = 0;
};

} // namespace gr::cudsp::dsp::operations
