// SPDX-License-Identifier: GPL-3.0-or-later
// fading_channel, whose links and results are more than a description can hold.
#include "bindings.h"
#include "stream_batch.h"

#include "dsp/channel/channel_operation.h"
#include "dsp/channel/named_settings.h"

namespace gr::cudsp::python
{
namespace
{

using dsp::channel, dsp::stream_handle, dsp::operations::channel_operation;
using link_number = std::optional<std::int64_t>;

operation_maker channel_maker(const std::vector<dsp::channel_link>& links, double sample_rate,
                              const dsp::channel_options& options)
{
    return {[=](const dsp::placement& at) {
        return std::make_unique<channel_operation>(at, links, sample_rate, options);
    }};
}

/// Returns action(channel, stream). One channel holds all the batch's streams.
template <class Action>
auto on_channel(stream_batch& batch, std::uintptr_t stream, const Action& action)
{
    const auto turn = batch.take_turn(stream);
    auto& own = static_cast<channel_operation&>(batch.streams().first());
    return action(own.inner(), own.stream());
}

/// Binds `method`, which Python calls with the batch in place of the channel.
template <class Result, class... Arguments>
void bind_method(py::module_& module, const char* name,
                 Result (*method)(channel&, stream_handle, Arguments...))
{
    const auto bound = [method](stream_batch& batch, std::uintptr_t stream,
                                Arguments... given) {
        return on_channel(batch, stream,
                          [&](channel& one, auto on) { return method(one, on, given...); });
    };
    module.def(name, bound, unlocked);
}

auto setting_named(const std::string& name)
{
    return dsp::find_by_name(dsp::named_settings, name).in_update;
}

void check(channel& one, stream_handle, const std::string& name, double value, link_number link)
{
    one.check(dsp::changing_link(setting_named(name), value, link));
}

void update(channel& one, stream_handle on, const std::string& name, double value,
            link_number link)
{
    one.update(dsp::changing_link(setting_named(name), value, link), on);
}

double setting(channel& one, stream_handle, const std::string& name, std::int64_t link)
{
    return dsp::find_by_name(dsp::named_settings, name).value_in(one, link);
}

void restart(channel& one, stream_handle on, std::optional<std::int64_t> seed,
             std::int64_t start_sample)
{
    one.restart(seed.value_or(one.options().seed.value()), start_sample, on);
}

std::int64_t latency(channel& one, stream_handle) { return one.latency(); }
std::uint64_t clipped(channel& one, stream_handle on) { return one.clipped(on); }

void update_streams(stream_batch& batch, std::uintptr_t stream, const std::string& name,
                    const py::object& given, link_number link)
{
    const auto values = as_vector<double>(given, name.c_str(), dsp::limits::streams);
    const py::gil_scoped_release released;
    on_channel(batch, stream, [&](channel& one, auto on) {
        one.update_streams(setting_named(name), values, link, on);
    });
}

auto channel_response(stream_batch& batch, std::uintptr_t stream,
                      const py::object& sample_indices, std::int64_t link)
{
    return response_array(sample_indices, [&](const auto& samples) {
        const auto freeze = [&](channel& one, auto on) {
            return one.freeze_response(link, on);
        };
        return on_channel(batch, stream, freeze)(samples);
    });
}

auto channel_paths(stream_batch& batch, std::uintptr_t stream, const py::object& sample_indices,
                   std::int64_t link)
{
    return path_arrays(sample_indices, [&](const auto& samples) {
        const auto freeze = [&](channel& one, auto on) { return one.freeze_paths(link, on); };
        return on_channel(batch, stream, freeze)(samples);
    });
}

/// \param allocate given one stream's shape, returns the address of an array for all streams
void channel_frequency_response(stream_batch& batch, std::uintptr_t stream,
                                const py::object& sample_indices,
                                const py::object& frequencies_hz, std::int64_t link,
                                const py::function& allocate)
{
    const response_grid grid(sample_indices, frequencies_hz);
    const auto shape = call_unlocked([&] {
        return on_channel(batch, stream, [&](channel& one, auto) {
            return one.frequency_response_shape(grid.samples, grid.frequencies_hz, link);
        });
    });
    auto* const output = pointer<cfloat>(allocate(shape).cast<std::uintptr_t>());
    const py::gil_scoped_release released;
    on_channel(batch, stream, [&](channel& one, auto on) {
        one.frequency_response(grid.samples, grid.frequencies_hz, output, link, on);
    });
}

struct channel_call {
    std::shared_ptr<const channel::past_call> past;
};

channel_call last_call(channel& one, stream_handle on) { return {one.last_call(on)}; }

void adjoint(channel& one, stream_handle on, const channel_call& call,
             std::uintptr_t of_outputs, std::uintptr_t of_inputs)
{
    one.adjoint(*call.past, pointer<cfloat>(of_outputs), pointer<cfloat>(of_inputs), on);
}

} // namespace

void bind_channels(py::module_& module)
{
    module.attr("channel_help") = channel_help;
    with_channel_arguments([&](const auto&... arguments) {
        module.def("channel_maker", with_channel_options(&channel_maker), arguments...);
    });
    const py::class_<channel_call> opaque(module, "channel_call");
    bind_method(module, "check_channel", check);
    bind_method(module, "update_channel", update);
    bind_method(module, "channel_setting", setting);
    bind_method(module, "restart_channel", restart);
    bind_method(module, "channel_latency", latency);
    bind_method(module, "channel_clipped", clipped);
    bind_method(module, "last_channel_call", last_call);
    bind_method(module, "channel_adjoint", adjoint);
    module.def("update_streams", &update_streams);
    module.def("channel_response", &channel_response);
    module.def("channel_paths", &channel_paths);
    module.def("channel_frequency_response", &channel_frequency_response);
    module.def("fresh_seed", &fresh_seed);
}

} // namespace gr::cudsp::python
