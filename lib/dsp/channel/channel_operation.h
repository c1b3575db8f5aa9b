// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <gr-cudsp/dsp/channel.h>

#include "dsp/operation/prelude.h"

namespace gr::cudsp::dsp::operations
{

/// A channel with a port for each antenna, and the base of the operations that hold one.
class channel_operation : public operation
{
public:
    channel_operation(const placement& at, const std::vector<channel_link>& links,
                      double sample_rate, const channel_options& options)
        : operation(at, {}),
          d_channel(links, sample_rate, options, where(), std::int64_t(hold_streams())),
          d_first(d_channel.options())
    {
        d_layout.inputs = antennas(d_channel.num_inputs(), d_channel.input_bytes());
        d_layout.outputs = antennas(d_channel.num_outputs(), d_channel.output_bytes());
    }

    channel& inner() { return d_channel; }
    using operation::stream;

    outcome process(const call& piece) override
    {
        d_channel.process_streams(piece.inputs, piece.outputs, piece.noutput_items,
                                  piece.pitches(), piece.stream);
        return piece;
    }

    std::size_t batch_items() const override { return d_channel.batch_samples(); }

    void reset() override
    {
        d_channel.restart(d_first.seed.value(), d_first.start_sample, stream());
    }

    /// Its time goes on.
    void start_run() override { d_channel.forget_input(stream()); }

protected:
    /// For one antenna on each side, and a sample rate of 1.
    channel_operation(const placement& at, const channel_link& link,
                      const channel_options& options)
        : channel_operation(at, {link}, 1, options)
    {
        d_layout.inputs = d_layout.outputs = one_port<cfloat>();
    }

    template <class Member, class Value>
    void change(Member setting, const Value& value)
    {
        d_channel.update(changing(setting, value), stream());
    }

    channel d_channel;

private:
    static port_list antennas(std::size_t count, std::size_t sample_bytes)
    {
        return sample_bytes == sizeof(cfloat) ? many_ports<cfloat>(count, count)
                                              : many_ports<sc16>(count, count);
    }

    channel_options d_first;
};

} // namespace gr::cudsp::dsp::operations
