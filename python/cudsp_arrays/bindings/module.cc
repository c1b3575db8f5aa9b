// SPDX-License-Identifier: GPL-3.0-or-later
#include <gr-cudsp/dsp/memory.h>

#include "core/arithmetic.h"
#include "device/card.h"
#include "operation.h"

#include <map>
#include <mutex>

namespace gr::cudsp::python
{

namespace
{

/// Streams that advance together, each with an operation of its own. Samples that do not fill a
/// step are held for the next call.
class stream_batch
{
public:
    /// \param gpu negative for the CPU
    stream_batch(const recipe& given, int gpu, char letter, std::size_t streams)
        : d_device(gpu < 0 ? dsp::device::cpu() : dsp::device("cuda:" + std::to_string(gpu))),
          d_card(dsp::card_of(d_device))
    {
        while (d_streams.size() < streams)
            d_streams.push_back(given.build(d_device, letter, d_streams.size()));
    }

    const stream_operation& first() const { return d_streams.front(); }
    std::size_t held() const { return d_held; }

    std::size_t outputs_for(std::size_t count) const
    {
        return first().outputs_for(dsp::round_down(d_held + count, first().step));
    }

    /// The arrays are [stream][port][sample].
    void run(std::uintptr_t input, std::size_t ports, std::size_t count, std::uintptr_t output,
             std::size_t made, std::uintptr_t stream)
    {
        const auto turn = take_turn(stream);
        if (made != outputs_for(count))
            throw std::runtime_error("another thread is using this operation");
        const std::size_t out_ports = std::max<std::size_t>(first().outputs, 1);
        const std::size_t in_row = count * first().input.bytes,
                          out_row = made * first().output.bytes;
        if (input < output + d_streams.size() * out_ports * out_row &&
            output < input + d_streams.size() * ports * in_row)
            throw py::value_error("out overlaps the input");
        d_inputs.resize(ports);
        d_outputs.resize(out_ports);
        for (std::size_t number = 0; number < d_streams.size(); number++) {
            for (std::size_t port = 0; port < ports; port++)
                d_inputs[port] = pointer<char>(input) + (number * ports + port) * in_row;
            for (std::size_t port = 0; port < out_ports; port++)
                d_outputs[port] = pointer<char>(output) + (number * out_ports + port) * out_row;
            advance(number, count);
        }
        d_held = (d_held + count) % first().step;
    }

    /// Calls action(operation, stream) for every stream.
    template <class Action>
    void for_each(std::uintptr_t stream, const Action& action)
    {
        const auto turn = take_turn(stream);
        for (stream_operation& one : d_streams)
            action(one, d_stream);
    }

    void reset(std::uintptr_t stream)
    {
        for_each(stream, [](stream_operation& one, auto on) { one.reset(on); });
        d_held = 0;
    }

private:
    template <class T>
    static T* pointer(std::uintptr_t address)
    {
        return reinterpret_cast<T*>(address); // NOLINT(performance-no-int-to-ptr)
    }

    /// The state must reach a new stream only when the last one has finished with it.
    std::unique_lock<std::mutex> take_turn(std::uintptr_t address)
    {
        std::unique_lock turn(d_mutex);
        const auto stream = pointer<CUstream_st>(address);
        if (d_card && d_has_run && stream != d_stream) {
            const auto finished = d_card->make_event();
            d_card->record(finished.get(), d_stream);
            d_card->follow(stream, finished.get());
        }
        d_has_run = true;
        d_stream = stream;
        return turn;
    }

    /// Only an operation with one input and one output has a step above 1.
    void advance(std::size_t number, std::size_t count)
    {
        stream_operation& one = d_streams[number];
        const std::size_t bytes = one.input.bytes;
        const auto process = [&](const void* const* inputs, std::size_t samples) {
            const std::size_t made = one.outputs_for(samples);
            one.process({inputs, d_inputs.size(), samples, d_outputs.data(), made, d_stream});
            d_outputs[0] = static_cast<char*>(d_outputs[0]) + made * one.output.bytes;
        };
        const auto take = [&](std::size_t samples) {
            count -= samples;
            return std::exchange(d_inputs[0],
                                 static_cast<const char*>(d_inputs[0]) + samples * bytes);
        };
        const auto hold = [&](std::size_t place, std::size_t samples) -> const void* {
            if (!d_waiting.size())
                d_waiting = {d_device, d_streams.size() * one.step * bytes};
            char* own = d_waiting.data() + number * one.step * bytes;
            dsp::copy(d_device, own + place * bytes, take(samples), samples * bytes, d_stream);
            return own;
        };
        if (d_held && count) {
            const bool fills = d_held + count >= one.step;
            const void* joined = hold(d_held, std::min(count, one.step - d_held));
            if (fills)
                process(&joined, one.step);
        }
        if (const std::size_t whole = dsp::round_down(count, one.step)) {
            process(d_inputs.data(), whole);
            take(whole);
        }
        if (count)
            hold(0, count);
    }

    dsp::device d_device;
    dsp::card* d_card;
    std::vector<stream_operation> d_streams;
    dsp::array<char> d_waiting;
    std::size_t d_held = 0;
    std::vector<const void*> d_inputs;
    std::vector<void*> d_outputs;
    std::mutex d_mutex;
    dsp::stream_handle d_stream = nullptr;
    bool d_has_run = false;
};

template <class T>
auto of_first(T stream_operation::*field)
{
    return [field](const stream_batch& batch) { return batch.first().*field; };
}

void update_channel(stream_batch& batch, std::uintptr_t stream, const std::string& name,
                    const py::object& value, std::optional<std::int64_t> link)
{
    using update = dsp::channel_update;
    static const std::map<std::string, std::optional<double> update::*> numbers{
        {"noise_power", &update::noise_power},
        {"frequency_offset_hz", &update::frequency_offset_hz},
        {"phase_noise_std", &update::phase_noise_std},
        {"linewidth_hz", &update::linewidth_hz},
        {"gain_db", &update::gain_db},
        {"doppler_hz", &update::doppler_hz}};
    update changes;
    changes.receiver_link = link;
    changes.link = link.value_or(0);
    changes.*numbers.at(name) = py::float_(value);
    const py::gil_scoped_release released;
    batch.for_each(stream,
                   [&](stream_operation& one, auto on) { one.channel->update(changes, on); });
}

void restart_channel(stream_batch& batch, std::uintptr_t stream,
                     std::optional<std::int64_t> seed, std::int64_t start_sample)
{
    batch.for_each(stream, [&](stream_operation& one, auto on) {
        one.channel->restart(seed.value_or(one.channel->options().seed.value()), start_sample,
                             on);
    });
}

auto channel_response(stream_batch& batch, std::uintptr_t stream,
                      const py::object& sample_indices, std::int64_t link)
{
    return response_array(sample_indices, [&](const auto& samples) {
        dsp::channel::response_function respond;
        batch.for_each(stream, [&](stream_operation& one, auto on) {
            respond = one.channel->freeze_response(link, on);
        });
        return respond(samples);
    });
}

auto channel_paths(stream_batch& batch, std::uintptr_t stream, const py::object& sample_indices,
                   std::int64_t link)
{
    return path_arrays(sample_indices, [&](const auto& samples) {
        dsp::channel::paths_function list;
        batch.for_each(stream, [&](stream_operation& one, auto on) {
            list = one.channel->freeze_paths(link, on);
        });
        return list(samples);
    });
}

} // namespace

PYBIND11_MODULE(_bindings, module)
{
    py::class_<recipe>(module, "recipe")
        .def_readonly("has_fresh_seed", &recipe::has_fresh_seed)
        .def_readonly("vlen", &recipe::vlen);
    py::class_<stream_batch>(module, "stream_batch")
        .def(py::init([](const recipe& given, int gpu, char letter, std::size_t streams) {
            const py::gil_scoped_release released;
            return std::make_unique<stream_batch>(given, gpu, letter, streams);
        }))
        .def_property_readonly(
            "letters",
            [](const stream_batch& batch) {
                return std::string{batch.first().input.letter, batch.first().output.letter};
            })
        .def_property_readonly("least_inputs", of_first(&stream_operation::least_inputs))
        .def_property_readonly("most_inputs", of_first(&stream_operation::most_inputs))
        .def_property_readonly("outputs", of_first(&stream_operation::outputs))
        .def_property_readonly("vector_length", of_first(&stream_operation::vector_length))
        .def_property_readonly("frame", of_first(&stream_operation::frame))
        .def_property_readonly("output_frame", of_first(&stream_operation::output_frame))
        .def("held", &stream_batch::held)
        .def("outputs_for", &stream_batch::outputs_for)
        .def("run", &stream_batch::run, unlocked)
        .def("reset", &stream_batch::reset, unlocked)
        .def("update_channel", &update_channel)
        .def("restart_channel", &restart_channel, unlocked)
        .def("impulse_response", &channel_response)
        .def("paths", &channel_paths)
        .def("latency",
             [](const stream_batch& batch) { return batch.first().channel->latency(); });

    bind_links(module);
    bind_rays(module);
    bind_moving_links(module);
    py::module_ recipes = module.def_submodule("recipes");
    bind_filters(recipes);
    bind_spectral(recipes);
    bind_frames(recipes);
    bind_channels(recipes);
}

} // namespace gr::cudsp::python
