// SPDX-License-Identifier: GPL-3.0-or-later
#include <gr-cudsp/dsp/limits.h>

#include "core/arguments.h"
#include "dsp/channel/engine/channel_engine.h"
#include "dsp/channel/named_settings.h"

namespace gr::cudsp::dsp
{

/// The engine, and the means to get a caller's arrays within its reach.
struct channel::state {
    /// Samples a port that are copied at once, where a GPU cannot reach the caller's memory.
    static constexpr std::size_t staged_samples = 1 << 16;

    channel_engine engine;
    std::size_t inputs = engine.num_inputs();
    std::vector<const void*> given = std::vector<const void*>(inputs + engine.num_outputs());
    std::vector<const void*> reached = given, ports = given;
    std::vector<array<char>> staging = std::vector<array<char>>(given.size());

    void take(const void* const* in, std::size_t in_offset, void* const* out,
              std::size_t out_offset)
    {
        for (std::size_t port = 0; port < given.size(); port++) {
            const void* start = port < inputs ? in[port] : out[port - inputs];
            if (!start)
                throw std::invalid_argument("the pointer of a port is null");
            given[port] = advanced(start, port, port < inputs ? in_offset : out_offset);
        }
    }

    char* advanced(const void* start, std::size_t port, std::size_t samples) const
    {
        return const_cast<char*>(static_cast<const char*>(start)) +
               samples * engine.port_bytes(port);
    }

    void require_one_stream() const
    {
        if (engine.streams() > 1)
            throw std::invalid_argument("a batch of channels takes only process_streams()");
    }

    void process_anywhere(std::size_t count, stream_handle stream)
    {
        require_one_stream();
        runtime& memory = runtime_of(engine.where());
        std::size_t longest = count;
        for (std::size_t port = 0; port < given.size(); port++) {
            reached[port] = memory.reach(given[port]);
            if (reached[port])
                continue;
            longest = staged_samples;
            if (!staging[port].size())
                staging[port] = {engine.where(), staged_samples * engine.port_bytes(port)};
        }

        for (std::size_t done = 0, piece = 0; done < count; done += piece) {
            piece = std::min(longest, count - done);
            for (std::size_t port = 0; port < given.size(); port++) {
                ports[port] =
                    reached[port] ? advanced(reached[port], port, done) : staging[port].data();
                if (!reached[port] && port < inputs)
                    memory.copy(staging[port].data(), advanced(given[port], port, done),
                                piece * engine.port_bytes(port), stream);
            }
            engine.process(ports, piece, stream);
            for (std::size_t port = inputs; port < given.size(); port++)
                if (!reached[port])
                    memory.copy(advanced(given[port], port, done), staging[port].data(),
                                piece * engine.port_bytes(port), stream);
        }
    }
};

channel::channel(const std::vector<channel_link>& links, double sample_rate,
                 const channel_options& options, const device& where, std::int64_t streams)
    : d_state(new state{{links, sample_rate, with_seed(options), where, streams}})
{
}

channel channel::receiver(std::int64_t antennas, double sample_rate,
                          const channel_options& options, const device& where)
{
    check_count("antennas", antennas, 1, limits::antennas);
    return {
        {channel_link({link_kind::wire, {antennas, antennas}})}, sample_rate, options, where};
}

channel::channel(channel&&) noexcept = default;
channel& channel::operator=(channel&&) noexcept = default;
channel::~channel() = default;

void channel::process(const void* const* inputs, void* const* outputs, std::size_t count,
                      stream_handle stream)
{
    if (!count)
        return;
    d_state->take(inputs, 0, outputs, 0);
    d_state->process_anywhere(count, stream);
}

void channel::process(const std::vector<input_piece>& inputs,
                      const std::vector<output_piece>& outputs, stream_handle stream)
{
    const auto total = [](const auto& pieces) {
        std::size_t sum = 0;
        for (const auto& piece : pieces)
            sum += piece.count;
        return sum;
    };
    if (total(inputs) != total(outputs))
        reject("the outputs' total", std::to_string(total(outputs)),
               "the inputs' " + std::to_string(total(inputs)) + " samples");

    auto output = outputs.begin();
    std::size_t written = 0;
    for (const input_piece& input : inputs) {
        for (std::size_t read = 0, count = 0; read < input.count;
             read += count, written += count) {
            for (; written == output->count; written = 0)
                ++output;
            count = std::min(input.count - read, output->count - written);
            d_state->take(input.ports, read, output->ports, written);
            d_state->process_anywhere(count, stream);
        }
    }
}

void channel::process_on_device(const void* const* inputs, void* const* outputs,
                                std::size_t count, stream_handle stream)
{
    d_state->require_one_stream();
    process_streams(inputs, outputs, count, {}, stream);
}

void channel::process_streams(const void* const* inputs, void* const* outputs,
                              std::size_t count, row_pitches between, stream_handle stream)
{
    if (!count)
        return;
    d_state->take(inputs, 0, outputs, 0);
    d_state->engine.process(d_state->given, count, stream, between);
}

std::shared_ptr<const channel::past_call> channel::last_call(stream_handle stream)
{
    return d_state->engine.last_call(stream);
}

void channel::adjoint(const past_call& call, const std::complex<float>* of_outputs,
                      std::complex<float>* of_inputs, stream_handle stream)
{
    d_state->engine.adjoint(call, to_native(of_outputs), to_native(of_inputs), stream);
}

void channel::skip_on_device(const void* const* inputs, std::size_t count, stream_handle stream)
{
    d_state->require_one_stream();
    d_state->engine.skip(inputs, count, stream);
}

void channel::check(const channel_update& changes) const { d_state->engine.check(changes); }

void channel::update(const channel_update& changes, stream_handle stream)
{
    d_state->engine.update(changes, {}, stream);
}

void channel::update_streams(std::optional<double> channel_update::*setting,
                             const std::vector<double>& values,
                             std::optional<std::int64_t> link, stream_handle stream)
{
    if (setting == &channel_update::k_factor)
        throw std::invalid_argument("all the streams of a batch have one k_factor");
    check_count("the number of values", std::int64_t(values.size()), std::int64_t(streams()),
                std::int64_t(streams()));
    // What is allowed is a range, so the ends stand for all numbers.
    const auto [least, most] = std::minmax_element(values.begin(), values.end());
    const auto nan = std::find_if(values.begin(), values.end(),
                                  [](double value) { return std::isnan(value); });
    check(changing_link(setting, nan == values.end() ? *least : *nan, link));
    check(changing_link(setting, *most, link));
    d_state->engine.update(changing_link(setting, values[0], link), values, stream);
}

void channel::replace_taps(const std::complex<float>* taps, std::int64_t link,
                           stream_handle stream)
{
    d_state->engine.link(link).replace_taps(taps, stream);
}

void channel::keep_input(std::int64_t samples, std::int64_t link, stream_handle stream)
{
    d_state->engine.keep_input(samples, link, stream);
}

void channel::set_delay(std::int64_t samples, std::int64_t link, stream_handle stream)
{
    d_state->engine.set_delay(samples, link, stream);
}

void channel::replace_paths(const channel_link& paths, std::int64_t link, stream_handle stream)
{
    d_state->engine.replace_paths(paths, link, stream);
}

std::int64_t channel::delay(std::int64_t link) const
{
    return d_state->engine.link(link).delay();
}

std::size_t channel::batch_samples() const { return d_state->engine.batch_samples(); }

void channel::set_threads(std::int64_t threads)
{
    d_state->engine.set_threads(int(check_count("threads", threads, 1, 1024)));
}

void channel::restart(std::int64_t seed, std::int64_t start_sample, stream_handle stream)
{
    d_state->engine.restart(seed, start_sample, stream);
}

void channel::forget_input(stream_handle stream) { d_state->engine.forget_input(stream); }
std::size_t channel::streams() const { return d_state->engine.streams(); }
std::size_t channel::num_inputs() const { return d_state->inputs; }
std::size_t channel::num_outputs() const { return d_state->engine.num_outputs(); }
std::size_t channel::input_bytes() const { return d_state->engine.port_bytes(0); }
std::size_t channel::output_bytes() const { return d_state->engine.port_bytes(num_inputs()); }
std::int64_t channel::latency() const { return d_state->engine.latency(); }
std::uint64_t channel::next_sample() const { return d_state->engine.next_sample(); }
const channel_options& channel::options(std::int64_t link) const
{
    return d_state->engine.options(link);
}
double channel::gain_db(std::int64_t link) const
{
    return d_state->engine.link(link).gain_db();
}
std::uint64_t channel::clipped(stream_handle stream) const
{
    return d_state->engine.clipped(stream);
}

double channel::doppler_hz(std::int64_t link) const
{
    return d_state->engine.link(link).doppler_hz();
}

std::vector<std::complex<float>> channel::taps(std::int64_t link, stream_handle stream) const
{
    return d_state->engine.link(link).taps(stream);
}

channel::response channel::impulse_response(const std::vector<std::int64_t>& sample_indices,
                                            std::int64_t link, stream_handle stream) const
{
    return freeze_response(link, stream)(sample_indices);
}

channel::response_function channel::freeze_response(std::int64_t link,
                                                    stream_handle stream) const
{
    return d_state->engine.link(link).freeze_response(stream);
}

channel::path_list channel::paths(const std::vector<std::int64_t>& sample_indices,
                                  std::int64_t link, stream_handle stream) const
{
    return freeze_paths(link, stream)(sample_indices);
}

channel::paths_function channel::freeze_paths(std::int64_t link, stream_handle stream) const
{
    return [frozen = d_state->engine.link(link).freeze_response(stream)](const auto& samples) {
        return frozen.list_paths(samples);
    };
}

void channel::frequency_response(const std::vector<std::int64_t>& sample_indices,
                                 const std::vector<double>& frequencies_hz,
                                 std::complex<float>* output, std::int64_t link,
                                 stream_handle stream)
{
    d_state->engine.respond(sample_indices, frequencies_hz, to_native(output), link, stream);
}

std::array<std::size_t, 4>
channel::frequency_response_shape(const std::vector<std::int64_t>& sample_indices,
                                  const std::vector<double>& frequencies_hz,
                                  std::int64_t link) const
{
    const link_entry& entry = d_state->engine.link(link).entry();
    check_response(entry, sample_indices, frequencies_hz);
    return {sample_indices.size(), std::size_t(entry.num_tx), std::size_t(entry.num_rx),
            frequencies_hz.size()};
}

channel::frequency_function channel::freeze_frequency_response(std::int64_t link,
                                                               stream_handle stream) const
{
    return [frozen = d_state->engine.link(link).freeze_response(stream)](
               const auto& samples, const auto& frequencies_hz) {
        return frozen.at_frequencies(samples, frequencies_hz);
    };
}

} // namespace gr::cudsp::dsp
