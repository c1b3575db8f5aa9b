// SPDX-License-Identifier: GPL-3.0-or-later
// fading_channel, whose links and results are more than a description can hold.
#include "bindings.h"
#include "stream_batch.h"

#include "dsp/channel/channel_operation.h"

#include <map>

namespace gr::cudsp::python
{
namespace
{

using dsp::operations::channel_operation;

operation_maker channel_maker(const std::vector<dsp::channel_link>& links, double sample_rate,
                              const dsp::channel_options& options)
{
    return {[=](const dsp::placement& at) {
        return std::make_unique<channel_operation>(at, links, sample_rate, options);
    }};
}

/// Calls action(channel, stream). A batch of channels has one.
template <class Action>
void on_channel(stream_batch& batch, std::uintptr_t stream, const Action& action)
{
    batch.for_each(stream, [&](dsp::operation& one) {
        auto& own = static_cast<channel_operation&>(one);
        action(own.inner(), own.stream());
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
    on_channel(batch, stream, [&](dsp::channel& one, auto on) { one.update(changes, on); });
}

void restart_channel(stream_batch& batch, std::uintptr_t stream,
                     std::optional<std::int64_t> seed, std::int64_t start_sample)
{
    on_channel(batch, stream, [&](dsp::channel& one, auto on) {
        one.restart(seed.value_or(one.options().seed.value()), start_sample, on);
    });
}

auto channel_response(stream_batch& batch, std::uintptr_t stream,
                      const py::object& sample_indices, std::int64_t link)
{
    return response_array(sample_indices, [&](const auto& samples) {
        dsp::channel::response_function respond;
        on_channel(batch, stream, [&](dsp::channel& one, auto on) {
            respond = one.freeze_response(link, on);
        });
        return respond(samples);
    });
}

auto channel_paths(stream_batch& batch, std::uintptr_t stream, const py::object& sample_indices,
                   std::int64_t link)
{
    return path_arrays(sample_indices, [&](const auto& samples) {
        dsp::channel::paths_function list;
        on_channel(batch, stream,
                   [&](dsp::channel& one, auto on) { list = one.freeze_paths(link, on); });
        return list(samples);
    });
}

std::size_t channel_latency(stream_batch& batch, std::uintptr_t stream)
{
    std::size_t latency = 0;
    on_channel(batch, stream, [&](dsp::channel& one, auto) { latency = one.latency(); });
    return latency;
}

} // namespace

void bind_channels(py::module_& module)
{
    module.attr("channel_help") = channel_help;
    with_channel_arguments([&](const auto&... arguments) {
        module.def("channel_maker", with_channel_options(&channel_maker), arguments...);
    });
    module.def("update_channel", &update_channel);
    module.def("restart_channel", &restart_channel, unlocked);
    module.def("channel_response", &channel_response);
    module.def("channel_paths", &channel_paths);
    module.def("channel_latency", &channel_latency, unlocked);
    module.def("fresh_seed", &fresh_seed);
}

} // namespace gr::cudsp::python
