// SPDX-License-Identifier: GPL-3.0-or-later
#include "operation.h"
#include "stream_batch.h"

#include <map>

namespace gr::cudsp::python
{

namespace
{

/// An operation that has no description yet.
struct from_recipe final : dsp::operation {
    from_recipe(const dsp::placement& at, stream_operation given, std::size_t vlen)
        : operation(at, {}), inner(std::move(given))
    {
        const auto type = [](sample_type one) {
            return dsp::sample_type{one.letter, one.bytes,
                                    one.letter == 'h' || one.letter == 'b'};
        };
        d_layout.inputs = {type(inner.input), vlen,
                           std::max<std::size_t>(inner.least_inputs, 1),
                           std::max<std::size_t>(inner.most_inputs, 1), inner.most_inputs > 0};
        d_layout.outputs = {type(inner.output), std::max<std::size_t>(inner.vector_length, 1),
                            1, std::max<std::size_t>(inner.outputs, 1), inner.outputs > 0};
        d_layout.step->ninput_items = inner.step / vlen;
        d_layout.makes_vectors = inner.vector_length;
        if (inner.frame)
            d_layout.frames = {*inner.frame, inner.output_frame.value()};
        d_layout.has_state = !inner.frame || inner.frame->empty();
    }

    dsp::item_counts plan(dsp::item_counts most) override
    {
        return {most.ninput_items, inner.outputs_for(most.ninput_items * d_layout.inputs.vlen) /
                                       d_layout.outputs.vlen};
    }

    dsp::outcome process(const dsp::call& piece) override
    {
        inner.process({piece.inputs, piece.ninputs, piece.ninput_items * d_layout.inputs.vlen,
                       piece.outputs, piece.noutput_items * d_layout.outputs.vlen,
                       piece.stream});
        return piece;
    }

    void reset() override { inner.reset(stream()); }
    using operation::stream;

    stream_operation inner;
};

template <class Action>
void for_channels(stream_batch& batch, std::uintptr_t stream, const Action& action)
{
    batch.for_each(stream, [&](dsp::operation& one) {
        auto& own = static_cast<from_recipe&>(one);
        action(own.inner, own.stream());
    });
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
    for_channels(batch, stream,
                 [&](stream_operation& one, auto on) { one.channel->update(changes, on); });
}

void restart_channel(stream_batch& batch, std::uintptr_t stream,
                     std::optional<std::int64_t> seed, std::int64_t start_sample)
{
    for_channels(batch, stream, [&](stream_operation& one, auto on) {
        one.channel->restart(seed.value_or(one.channel->options().seed.value()), start_sample,
                             on);
    });
}

auto channel_response(stream_batch& batch, std::uintptr_t stream,
                      const py::object& sample_indices, std::int64_t link)
{
    return response_array(sample_indices, [&](const auto& samples) {
        dsp::channel::response_function respond;
        for_channels(batch, stream, [&](stream_operation& one, auto on) {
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
        for_channels(batch, stream, [&](stream_operation& one, auto on) {
            list = one.channel->freeze_paths(link, on);
        });
        return list(samples);
    });
}

} // namespace

PYBIND11_MODULE(_bindings, module)
{
    bind_stream_batch(module);
    py::class_<recipe>(module, "recipe")
        .def_readonly("has_fresh_seed", &recipe::has_fresh_seed)
        .def("maker", [](const recipe& self, char letter) {
            return operation_maker{[=](const dsp::placement& at) {
                return std::make_unique<from_recipe>(at, self.build(at.where, letter, at.row),
                                                     self.vlen);
            }};
        });
    module.def("update_channel", &update_channel);
    module.def("restart_channel", &restart_channel, unlocked);
    module.def("channel_response", &channel_response);
    module.def("channel_paths", &channel_paths);
    module.def("channel_latency", [](stream_batch& batch, std::uintptr_t stream) {
        std::size_t latency = 0;
        for_channels(batch, stream, [&](auto& one, auto) { latency = one.channel->latency(); });
        return latency;
    });
    module.def("fresh_seed", &fresh_seed);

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
