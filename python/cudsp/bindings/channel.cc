// SPDX-License-Identifier: GPL-3.0-or-later
#include "binding.h"

#include <gr-cudsp/channel_model.h>
#include <gr-cudsp/fading_channel.h>
#include <gr-cudsp/fading_model.h>
#include <gr-cudsp/noise_source.h>

#include "shared/structures.h"

namespace gr::cudsp::python
{
namespace
{

using count = std::int64_t;

std::vector<std::string> as_keys(const py::object& keys)
{
    const bool is_list = py::isinstance<py::iterable>(keys) && !py::isinstance<py::str>(keys);
    std::vector<std::string> all;
    for (const py::handle key : is_list ? keys : py::make_tuple(keys)) {
        if (!py::isinstance<py::str>(key))
            throw py::value_error("fixed_tags holds " + py::repr(key).cast<std::string>() +
                                  "; it must be a list of tags' keys, as strings");
        all.push_back(key.cast<std::string>());
    }
    return all;
}

constexpr const char* block_only_doc = R"(
fixed_tags: the keys of tags that keep their offsets, such as a packet's length.

The message port 'cmd', and 'cmd' tags on input 0, take a dict of the setters' names without
'set_', and 'link'.
)";

constexpr const char* receiver_doc =
    "Changes the receiver of `link`, or without it every receiver.";

/// A receiver's getter takes None for a link, as its setter does.
auto receiver_getter(double channel_options::*setting)
{
    return [setting](const fading_channel& block, std::optional<count> link) {
        return block.options(link.value_or(0)).*setting;
    };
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
            return call_unlocked(block::make, links, sample_rate, options, device,
                                 as_keys(fixed_tags));
        });
    auto given = signatures::fading_channel();
    given.doc += block_only_doc;
    bind_signed<block>(module, "fading_channel", given, py::init(make),
                       "fixed_tags"_a = py::list())
        .def("set_noise_power", &block::set_noise_power, "noise_power"_a, "link"_a = py::none(),
             unlocked, receiver_doc)
        .def("set_frequency_offset_hz", &block::set_frequency_offset_hz,
             "frequency_offset_hz"_a, "link"_a = py::none(), unlocked, receiver_doc)
        .def("set_phase_noise_std", &block::set_phase_noise_std, "phase_noise_std"_a,
             "link"_a = py::none(), unlocked, receiver_doc)
        .def("set_linewidth_hz", &block::set_linewidth_hz, "linewidth_hz"_a,
             "link"_a = py::none(), unlocked, receiver_doc)
        .def("set_gain_db", &block::set_gain_db, "gain_db"_a, "link"_a = 0, unlocked)
        .def("set_doppler_hz", &block::set_doppler_hz, "doppler_hz"_a, "link"_a = 0, unlocked)
        .def("set_taps", &set_shaped_taps, "taps"_a, "link"_a = 0,
             "New taps, of any length, for a fixed link.")
        .def("noise_power", receiver_getter(&channel_options::noise_power),
             "link"_a = py::none(), unlocked)
        .def("frequency_offset_hz", receiver_getter(&channel_options::frequency_offset_hz),
             "link"_a = py::none(), unlocked)
        .def("phase_noise_std", receiver_getter(&channel_options::phase_noise_std),
             "link"_a = py::none(), unlocked)
        .def("linewidth_hz", receiver_getter(&channel_options::linewidth_hz),
             "link"_a = py::none(), unlocked)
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
            "What impulse_response sums: delays[index][path] in samples, and\n"
            "gains[index][path][t][r].");
}

template <class Bound>
void add_fading_settings(Bound bound)
{
    using block = typename Bound::type;
    add_setting(bound, "fDTs", &block::fDTs, &block::set_fDTs);
    add_setting(bound, "K", &block::K, &block::set_K);
    add_setting(bound, "step", &block::step, &block::set_step);
}

void bind_fading_models(py::module_& module)
{
    const std::string common = R"(
N: has no effect.
fDTs: the maximum Doppler over the sample rate, up to 0.1.
LOS, K: adds a line of sight to the first path, with K times the power of what fades.
seed: the same seed gives the same channel; None gives its own.)";
    const auto make_flat = [](count N, float fDTs, bool LOS, float K, std::optional<count> seed,
                              const std::string& device) {
        return call_unlocked(fading_model::make, N, fDTs, LOS, K, seed_or_fresh(seed), device);
    };
    add_fading_settings(
        bind_twin<fading_model>(module, "fading_model",
                                "Flat fading with a mean gain of 1, and no delay.\n" + common)
            .def(py::init(make_flat), "N"_a, "fDTs"_a = 0.01, "LOS"_a = true, "K"_a = 4,
                 "seed"_a = py::none(), device_argument()));

    const auto make = [](count N, float fDTs, bool LOS, float K, std::optional<count> seed,
                         const py::object& delays, const py::object& mags, count ntaps,
                         const std::string& device) {
        return call_unlocked(selective_fading_model::make, N, fDTs, LOS, K, seed_or_fresh(seed),
                             as_vector<float>(delays, "delays"), as_vector<float>(mags, "mags"),
                             ntaps, device);
    };
    add_fading_settings(
        bind_twin<selective_fading_model>(
            module, "selective_fading_model",
            "Paths that fade independently. The signal and its tags come 8 samples late.\n" +
                common +
                "\ndelays, mags: the paths' delays in samples, and their rms amplitudes.\n"
                "ntaps: has no effect.")
            .def(py::init(make), "N"_a, "fDTs"_a, "LOS"_a, "K"_a, "seed"_a, "delays"_a,
                 "mags"_a, "ntaps"_a, device_argument()));
}

/// Takes analog.GR_GAUSSIAN and its kin, or their numbers.
analog::noise_type_t to_noise_type(int type)
{
    if (type < analog::GR_UNIFORM || type > analog::GR_IMPULSE)
        throw py::value_error("type is " + std::to_string(type) +
                              "; it must be analog.GR_UNIFORM (200), GR_GAUSSIAN (201), "
                              "GR_LAPLACIAN (202) or GR_IMPULSE (203)");
    return static_cast<analog::noise_type_t>(type);
}

template <class Block>
void bind_noise_source(py::module_& module, const char* name)
{
    const auto make = [](int type, double ampl, std::optional<count> seed,
                         const std::string& device) {
        return call_unlocked(Block::make, to_noise_type(type), ampl, seed_or_fresh(seed),
                             device);
    };
    bind_signed<Block>(module, name, signatures::noise_source(), py::init(make))
        .def(
            "set_type", [](Block& self, int type) { self.set_type(to_noise_type(type)); },
            "type"_a, unlocked)
        .def("set_amplitude", &Block::set_amplitude, unlocked, "ampl"_a)
        .def("type",
             [](const Block& self) {
                 return py::module_::import("gnuradio.analog")
                     .attr("noise_type_t")(int(call_unlocked(&Block::type, self)));
             })
        .def("amplitude", &Block::amplitude, unlocked);
}

void bind_channel_model(py::module_& module)
{
    const auto make = [](double noise_voltage, double frequency_offset, double epsilon,
                         const py::object& taps, std::optional<double> noise_seed,
                         bool block_tags, const std::string& device) {
        return call_unlocked(
            channel_model::make, noise_voltage, frequency_offset, epsilon,
            python_argument<const std::vector<gr_complex>&>::converted(taps, {}),
            seed_or_fresh(noise_seed), block_tags, device);
    };
    bind_signed<channel_model>(module, "channel_model", signatures::channel_model(),
                               py::init(make))
        .def("set_noise_voltage", &channel_model::set_noise_voltage, unlocked,
             "noise_voltage"_a)
        .def("set_frequency_offset", &channel_model::set_frequency_offset, unlocked,
             "frequency_offset"_a)
        .def(
            "set_taps",
            [](channel_model& self, const py::object& taps) {
                call_unlocked(&channel_model::set_taps, self,
                              as_vector<gr_complex>(taps, "taps"));
            },
            "taps"_a)
        .def("set_timing_offset", &channel_model::set_timing_offset, unlocked, "epsilon"_a)
        .def("noise_voltage", &channel_model::noise_voltage, unlocked)
        .def("frequency_offset", &channel_model::frequency_offset, unlocked)
        .def("taps", &channel_model::taps, unlocked)
        .def("timing_offset", &channel_model::timing_offset, unlocked);
}

} // namespace

void bind_channel_family(py::module_& module)
{
    module.def("fresh_seed", &fresh_seed,
               "Another seed at every call, as a channel takes when it is given none.");
    bind_fading_channel(module);
    bind_fading_models(module);
    bind_channel_model(module);
    bind_noise_source<noise_source_f>(module, "noise_source_f");
    bind_noise_source<noise_source_c>(module, "noise_source_c");
}

} // namespace gr::cudsp::python
