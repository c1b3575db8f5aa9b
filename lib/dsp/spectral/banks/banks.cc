// SPDX-License-Identifier: GPL-3.0-or-later
#include "dsp/spectral/banks/banks.h"

#include <gr-cudsp/dsp/limits.h>

#include "core/arguments.h"
#include "dsp/spectral/banks/kernels.h"

namespace gr::cudsp::dsp
{
namespace
{

std::size_t hop_of(std::size_t channels, double oversample_rate)
{
    const double hop = double(channels) / oversample_rate, whole = std::round(hop);
    // A ratio that has been a float, or typed with five digits, is near enough.
    if (!(whole >= 1 && whole <= double(channels) && std::abs(hop - whole) <= 1e-4 * whole))
        reject("oversample_rate", to_text(oversample_rate),
               "numchans / i, for a whole i from 1 to " + std::to_string(channels));
    return std::size_t(whole);
}

} // namespace

filter_bank::filter_bank(const device& where, std::int64_t channels,
                         std::size_t fft_size_factor, bool is_forward)
    : d_device(where), d_channels(check_count("numchans", channels, 1, limits::rate_change)),
      // Eight rows fill a cache line of each port.
      d_plan(where, d_channels * fft_size_factor, is_forward, 8), d_ports(where, d_plan.size()),
      d_history(where, sizeof(cf32), {0})
{
}

template <class Index>
void filter_bank::load_taps(const std::vector<float>& taps, const Index& tap,
                            stream_handle stream)
{
    std::vector<float> padded = check_values("taps", taps, limits::taps), table;
    padded.resize(round_up(taps.size(), d_channels));
    const std::size_t rows = padded.size() / d_channels, copies = d_device.is_gpu() ? 1 : 2;
    const std::size_t row_length =
        d_device.is_gpu() ? d_channels : 2 * d_channels + branch_sums::cpu_strip;
    for (std::size_t j = 0; j < rows; j++)
        for (std::size_t i = 0; i < row_length; i++)
            table.push_back(padded[(rows - 1 - j) * d_channels + tap(i / copies % d_channels)]);
    array<float> loaded(d_device, table);
    d_history.resize({rows * d_plan.size() - 1}, stream);
    d_table = std::move(loaded);
    d_taps = taps;
}

channelizer::channelizer(const device& where, std::int64_t channels,
                         const std::vector<float>& taps, double oversample_rate)
    : filter_bank(where, channels, 1, true), d_hop(hop_of(d_channels, oversample_rate))
{
    set_taps(taps, make_stream(where).get());
}

void channelizer::set_taps(const std::vector<float>& taps, stream_handle stream)
{
    load_taps(
        taps, [this](std::size_t column) { return d_channels - 1 - column; }, stream);
}

void channelizer::process(const cf32* input, std::size_t inputs, cf32* rows,
                          stream_handle stream)
{
    run(input, inputs, rows, {}, stream);
}

void channelizer::process(const cf32* input, std::size_t inputs, void* const* outputs,
                          std::size_t count, stream_handle stream)
{
    const std::size_t steps = outputs_for(inputs);
    run(input, inputs, nullptr, d_ports.columns(outputs, count, stream), stream);
    if (steps)
        d_ports.complete(outputs, steps, stream);
}

// Sample t goes to point t + hop + 1 of the FFT, which gives each channel stock's phase.
void channelizer::run(const cf32* input, std::size_t inputs, cf32* rows,
                      const channel_columns& columns, stream_handle stream)
{
    const auto kernel = choose(
        d_device, [] { return &channelize_cpu; }, [] { return &channelize_cuda; });
    const std::size_t steps = outputs_for(inputs);
    const unsigned width = d_channels;
    if (steps)
        kernel(d_plan,
               {d_history.view(input), std::int64_t(d_hop - d_taken - depth() * width), steps,
                d_table.data(), width, unsigned(depth()), unsigned(d_hop), width,
                unsigned(((d_steps + 2) * d_hop + 1) % width), 0, 0},
               {rows, columns}, d_seam, {d_device, stream});
    d_history.advance(input, inputs, stream);
    d_taken = (d_taken + inputs) % d_hop;
    d_steps += steps;
}

void channelizer::reset(stream_handle stream)
{
    d_history.clear(stream);
    d_taken = d_steps = 0;
}

synthesizer::synthesizer(const device& where, std::int64_t channels,
                         const std::vector<float>& taps, bool twox)
    : filter_bank(where, channels, twox ? 2 : 1, false)
{
    if (twox && channels % 2)
        reject("numchans", std::to_string(channels), "even for twox");
    set_taps(taps, make_stream(where).get());
}

void synthesizer::set_taps(const std::vector<float>& taps, stream_handle stream)
{
    load_taps(
        taps, [](std::size_t column) { return column; }, stream);
}

// Each step's inverse FFT is a row, and the rows are a stream whose columns are filtered.
void synthesizer::process(const void* const* inputs, std::size_t count, std::size_t steps,
                          cf32* output, stream_handle stream)
{
    const auto [transform, sum] = choose(
        d_device,
        [] {
            return std::pair{&transform_columns_cpu, &sum_branches_cpu};
        },
        [] {
            return std::pair{&transform_columns_cuda, &sum_branches_cuda};
        });
    const queue on{d_device, stream};
    const unsigned width = d_channels, stride = d_plan.size(), shift = stride - width;
    const std::size_t at_once =
        std::max(4 * depth(), std::size_t(d_device.is_gpu() ? 1 << 24 : 1 << 13) / stride);
    channel_columns columns = d_ports.columns(inputs, count, stream);
    for (; columns.first_row < steps; columns.first_row += at_once) {
        const std::size_t taken = std::min(at_once, steps - columns.first_row);
        cf32* rows = d_rows.reserve<cf32>(d_device, taken * stride);
        transform(d_plan, columns, rows, taken, on);
        sum({d_history.view(rows), -std::int64_t((depth() - 1) * stride), taken, d_table.data(),
             width, unsigned(depth()), stride, stride, 0, d_steps % 2 ? 0 : shift,
             d_steps % 2 ? shift : 0},
            output + columns.first_row * width, d_seam, on);
        d_history.advance(rows, taken * stride, stream);
        d_steps += taken;
    }
}

void synthesizer::reset(stream_handle stream)
{
    d_history.clear(stream);
    d_steps = 0;
}

} // namespace gr::cudsp::dsp
