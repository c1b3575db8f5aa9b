// SPDX-License-Identifier: GPL-3.0-or-later
#include "binding.h"

#include <gr-cudsp/fading_channel.h>

#include "dsp/channel/named_settings.h"
#include "shared/structures.h"

namespace gr::cudsp::python
{
namespace
{

using count = std::int64_t;

constexpr const char* block_only_doc = R"(
device: 'auto', 'cpu', 'cuda' or 'cuda:N'.
fixed_tags: the keys of tags that keep their offsets, such as a packet's length.

The message port 'cmd', and 'cmd' tags on input 0, take a dict of the setters' names without
'set_', and 'link'.)";

template <class Class>
void bind_receiver_setting(Class& bound, const dsp::named_setting& setting)
{
    bound.def((std::string("set_") + setting.name).c_str(),
              [&setting](fading_channel& block, double value, std::optional<count> link) {
                  block.update(dsp::changing_link(setting.in_update, value, link));
              },
              py::arg(setting.name), "link"_a = py::none(), unlocked,
              "Changes this setting at the receiver of `link`, or at every receiver if `link` "
              "is None.");
    bound.def(
        setting.name,
        [&setting](const fading_channel& block, std::optional<count> link) {
            return block.options(link.value_or(0)).*setting.of_receiver;
        },
        "link"_a = py::none(), unlocked);
}

void set_shaped_taps(fading_channel& block, const py::object& taps, count link)
{
    const shaped_taps given(taps);
    given.check_fits(block.link(link));
    call_unlocked(&fading_channel::set_taps, block, given.values, link);
}

void bind_fading_channel(py::module_& module)
{
    using block = fading_channel;
    const auto make = with_channel_options<const std::string&, const py::object&>(
        [](const auto& links, double sample_rate, channel_options options, const auto& device,
           const auto& fixed_tags) {
            options.seed = seed_or_fresh(options.seed);
            const auto keys = one_or_more<std::string, py::str>(
                fixed_tags, "fixed_tags", "a list of tags' keys, as strings");
            return call_unlocked(block::make, links, sample_rate, options, device, keys);
        });
    auto bound = bind_block<block, gr::sync_block, gr::block, gr::basic_block>(
        module, "fading_channel", (std::string(channel_help) + block_only_doc).c_str());
    with_channel_arguments([&](const auto&... arguments) {
        bound.def(py::init(make), arguments..., "device"_a = "auto",
                  "fixed_tags"_a = py::list());
    });
    for (const dsp::named_setting& setting : dsp::named_settings)
        if (setting.of_receiver)
            bind_receiver_setting(bound, setting);
    bound.def("set_gain_db", &block::set_gain_db, "gain_db"_a, "link"_a = 0, unlocked)
        .def("set_doppler_hz", &block::set_doppler_hz, "doppler_hz"_a, "link"_a = 0, unlocked)
        .def("set_taps", &set_shaped_taps, "taps"_a, "link"_a = 0,
             "New taps, of any length, for a fixed link.")
        .def("gain_db", &block::gain_db, "link"_a = 0, unlocked)
        .def("doppler_hz", &block::doppler_hz, "link"_a = 0, unlocked)
        .def(
            "taps",
            [](const block& self, count link) {
                const std::size_t tx = self.link(link).num_tx(), rx = self.link(link).num_rx();
                std::vector<gr_complex> taps = call_unlocked(&block::taps, self, link);
                const std::size_t length = taps.size() / (tx * rx);
                return hand_over(std::move(taps), {tx, rx, length});
            },
            "link"_a = 0, "A fixed link's taps, as [t][r][l].")
        .def("latency", &block::latency,
             "The delay in samples that the fractional-delay filter adds to every link.")
        .def("clipped", &block::clipped, unlocked,
             "How many int16 output samples have saturated.")
        .def(
            "impulse_response",
            [](const block& self, const py::object& sample_indices, count link) {
                return response_array(sample_indices, [&](const auto& samples) {
                    return self.impulse_response(samples, link);
                });
            },
            "sample_indices"_a, "link"_a = 0,
            "The taps applied at these sample numbers, as [index][t][r][l], with latency(), "
            "delay\n"
            "and gain_db included. The block's first sample has the number start_sample.")
        .def(
            "paths",
            [](const block& self, const py::object& sample_indices, count link) {
                return path_arrays(sample_indices, [&](const auto& samples) {
                    return self.paths(samples, link);
                });
            },
            "sample_indices"_a, "link"_a = 0,
            "What impulse_response sums: delays[index][path] in samples, with latency(), and\n"
            "gains[index][path][t][r].")
        .def(
            "frequency_response",
            [](const block& self, const py::object& sample_indices,
               const py::object& frequencies_hz, count link) {
                const response_grid grid(sample_indices, frequencies_hz);
                auto h = call_unlocked(&block::frequency_response, self, grid.samples,
                                       grid.frequencies_hz, link);
                return hand_over(std::move(h.values),
                                 {grid.samples.size(), h.num_tx, h.num_rx, h.length});
            },
            "sample_indices"_a, "frequencies_hz"_a, "link"_a = 0,
            "The frequency response of paths(), without latency(), as "
            "[index][t][r][frequency].");
}

} // namespace

void bind_channel_family(py::module_& module)
{
    module.def(
        "fresh_seed", &fresh_seed,
        "Returns a new seed at every call. A channel that is given no seed uses such a seed.");
    bind_fading_channel(module);
}

} // namespace gr::cudsp::python
