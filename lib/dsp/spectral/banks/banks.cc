// SPDX-License-Identifier: GPL-3.0-or-later
#include "dsp/spectral/banks/banks.h"

#include "dsp/spectral/banks/kernels.h"

namespace gr::cudsp::dsp::operations
{
namespace
{

/// Samples in a call on the CPU that make the scheduler's share small, and still suit the
/// cache.
constexpr std::size_t quick_call_samples = 1 << 15;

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

filter_bank::filter_bank(const placement& at, std::int64_t channels,
                         std::size_t fft_size_factor, bool is_forward, bool holds_streams)
    : operation(at, {one_port<cfloat>(), one_port<cfloat>(), std::nullopt}),
      d_channels(channels),
      // Eight rows fill a cache line of each port.
      d_plan(where(), d_channels * fft_size_factor, is_forward, 8),
      d_ports(where(), d_plan.size()),
      d_history(where(), sizeof(cf32), {0}, holds_streams ? hold_streams() : 1)
{
}

std::vector<std::vector<float>> filter_bank::taps() const
{
    return branch_rows(d_taps, d_channels);
}

std::size_t filter_bank::batch_of_port() const
{
    return std::min(quick_call_samples / 2, 32 * quick_call_samples / d_channels);
}

template <class Index>
void filter_bank::load_taps(const std::vector<float>& taps, const Index& tap)
{
    std::vector<float> padded = check_values("taps", taps, limits::taps), table;
    padded.resize(round_up(taps.size(), d_channels));
    const std::size_t rows = padded.size() / d_channels, copies = where().is_gpu() ? 1 : 2;
    const std::size_t row_length =
        where().is_gpu() ? d_channels : 2 * d_channels + branch_sums::cpu_strip;
    for (std::size_t j = 0; j < rows; j++)
        for (std::size_t i = 0; i < row_length; i++)
            table.push_back(padded[(rows - 1 - j) * d_channels + tap(i / copies % d_channels)]);
    array<float> loaded(where(), table);
    d_history.resize({rows * d_plan.size() - 1}, stream());
    d_table = std::move(loaded);
    d_taps = taps;
}

analysis_bank::analysis_bank(const placement& at, channel_form form, std::int64_t channels,
                             const std::vector<float>& taps, double oversample_rate)
    : filter_bank(at, channels, 1, true, form != channel_form::dealt_to_ports), d_form(form),
      d_inputs(where(), is_dealt() ? d_channels : 0), d_hop(hop_of(d_channels, oversample_rate))
{
    if (is_dealt())
        d_layout.inputs = many_ports<cfloat>(d_channels, d_channels);
    d_layout.makes_vectors = form == channel_form::stream_to_vector;
    d_layout.outputs =
        d_layout.makes_vectors ? one_port<cfloat>(channels) : many_ports<cfloat>(1, d_channels);
    d_layout.places_tags = true;
    set_taps(taps);
}

void analysis_bank::set_taps(const std::vector<float>& taps)
{
    std::vector<float> loaded = taps;
    if (is_hierarchical()) {
        loaded.resize(ceil_div(taps.size(), d_channels) * d_channels);
        std::reverse(loaded.begin(), loaded.end());
    }
    load_taps(loaded, [this](std::size_t column) { return d_channels - 1 - column; });
}

item_counts analysis_bank::plan(item_counts most)
{
    const std::size_t most_that_fit = (most.noutput_items + 1) * d_hop - 1 - d_taken;
    std::size_t samples = std::min(most.ninput_items * samples_per_item(), most_that_fit);
    if (in_flowgraph() && (samples >= d_channels || !is_last_round()))
        samples = round_down(samples, d_channels);
    return {samples / samples_per_item(), outputs_for(samples)};
}

outcome analysis_bank::process(const call& piece)
{
    if (is_dealt())
        join_and_split(piece);
    else if (d_layout.makes_vectors)
        run(piece.in<cf32>(), piece.ninput_items, piece.out<cf32>(), {}, piece);
    else
        split(piece.in<cf32>(), piece.ninput_items, piece.outputs, piece.noutputs, piece);
    return piece;
}

void analysis_bank::reset()
{
    d_history.clear(stream());
    d_taken = d_steps = 0;
}

rate_ratio analysis_bank::sample_ratio() const
{
    return {double(samples_per_item()), double(d_hop)};
}

std::size_t analysis_bank::inputs_required() const
{
    return is_dealt() || is_last_round() ? 1 : d_channels;
}

std::size_t analysis_bank::batch_items() const
{
    return d_layout.makes_vectors ? 1 : batch_of_port();
}

std::size_t analysis_bank::output_of(std::size_t input) const
{
    const auto nearest = [](std::size_t a, std::size_t b) { return (2 * a + b) / (2 * b); };
    const std::size_t round = nearest(input * samples_per_item(), d_channels);
    return nearest(d_taken + round * d_channels, d_hop);
}

// The CPU joins as much at a time as stays in its cache.
void analysis_bank::join_and_split(const call& piece)
{
    const std::size_t at_once =
        where().is_gpu() ? piece.ninput_items : quick_call_samples / d_channels;
    std::vector<const void*> inputs(piece.ninputs);
    std::vector<void*> outputs(piece.noutputs);
    for (std::size_t taken = 0, made = 0; taken < piece.ninput_items; taken += at_once) {
        for (std::size_t port = 0; port < inputs.size(); port++)
            inputs[port] = piece.in<cf32>(port) + taken;
        for (std::size_t port = 0; port < outputs.size(); port++)
            outputs[port] = piece.out<cf32>(port) + made;
        const std::size_t items = std::min(at_once, piece.ninput_items - taken);
        made += outputs_for(items * d_channels);
        split(d_inputs.join(inputs.data(), items, piece.stream), items * d_channels,
              outputs.data(), outputs.size(), piece);
    }
}

void analysis_bank::split(const cf32* input, std::size_t inputs, void* const* outputs,
                          std::size_t count, const call& piece)
{
    const std::size_t steps = outputs_for(inputs);
    run(input, inputs, nullptr, d_ports.columns(outputs, count, piece.stream), piece);
    if (steps)
        d_ports.complete(outputs, steps, d_layout.streams, piece.pitches().output,
                         piece.stream);
}

// Sample t goes to point t + hop + 1 of the FFT, which gives each channel stock's phase. In
// stock's hierarchical channelizer it goes to point t.
void analysis_bank::run(const cf32* input, std::size_t inputs, cf32* rows,
                        const channel_columns& columns, const call& piece)
{
    const auto kernel = CUDSP_KERNEL(where(), channelize);
    const std::size_t steps = outputs_for(inputs);
    const unsigned width = d_channels;
    if (steps)
        kernel(d_plan,
               {d_history.view_rows(input, piece.pitches().input),
                std::int64_t(d_hop - d_taken - depth() * width), steps, d_table.data(), width,
                unsigned(depth()), unsigned(d_hop), width,
                unsigned(((d_steps + 2) * d_hop + !is_hierarchical()) % width), 0, 0,
                d_layout.streams},
               {rows, columns, piece.pitches().output}, d_seam, queue_of(*this, piece));
    d_history.advance(input, inputs, piece.stream, piece.pitches().input);
    d_taken = (d_taken + inputs) % d_hop;
    d_steps += steps;
}

synthesizer::synthesizer(const placement& at, std::int64_t channels,
                         const std::vector<float>& taps, bool twox)
    : filter_bank(at, channels, twox ? 2 : 1, false, false)
{
    if (twox && channels % 2)
        reject("numchans", std::to_string(channels), "even for twox");
    d_layout.inputs = many_ports<cfloat>(1, d_channels);
    d_layout.step = item_counts{1, d_channels};
    set_taps(taps);
}

// For twox, stock has each row twice: without its even places, then without its odd ones.
std::vector<std::vector<float>> synthesizer::taps() const
{
    auto rows = filter_bank::taps();
    if (d_plan.size() == d_channels)
        return rows;
    std::vector<std::vector<float>> halves;
    for (const std::size_t parity : {0, 1})
        for (std::vector<float> row : rows) {
            for (std::size_t k = parity; k < row.size(); k += 2)
                row[k] = 0;
            halves.push_back(row);
        }
    return halves;
}

void synthesizer::set_taps(const std::vector<float>& taps)
{
    load_taps(taps, [](std::size_t column) { return column; });
}

// Each step's inverse FFT is a row, and the rows are a stream whose columns are filtered.
outcome synthesizer::process(const call& piece)
{
    const auto transform = CUDSP_KERNEL(where(), transform_columns);
    const auto sum = CUDSP_KERNEL(where(), sum_branches);
    const queue on = queue_of(*this, piece);
    const std::size_t steps = piece.ninput_items;
    const unsigned width = d_channels, stride = d_plan.size(), shift = stride - width;
    const std::size_t at_once =
        std::max(4 * depth(), std::size_t(where().is_gpu() ? 1 << 24 : 1 << 13) / stride);
    channel_columns columns = d_ports.columns(piece.inputs, piece.ninputs, on.stream);
    for (; columns.first_row < steps; columns.first_row += at_once) {
        const std::size_t taken = std::min(at_once, steps - columns.first_row);
        cf32* rows = d_rows.reserve<cf32>(where(), taken * stride);
        transform(d_plan, columns, rows, taken, on);
        sum({d_history.view(rows), -std::int64_t((depth() - 1) * stride), taken, d_table.data(),
             width, unsigned(depth()), stride, stride, 0, d_steps % 2 ? 0 : shift,
             d_steps % 2 ? shift : 0},
            piece.out<cf32>() + columns.first_row * width, d_seam, on);
        d_history.advance(rows, taken * stride, on.stream);
        d_steps += taken;
    }
    return piece;
}

void synthesizer::reset()
{
    d_history.clear(stream());
    d_steps = 0;
}

} // namespace gr::cudsp::dsp::operations
