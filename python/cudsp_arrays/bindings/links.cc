// SPDX-License-Identifier: GPL-3.0-or-later
#include "bindings.h"
#include "pickling.h"

namespace gr::cudsp::python
{

namespace
{

using dsp::channel_link, dsp::custom_options, dsp::link_options, dsp::tdl_options;
using count = std::int64_t;

dsp::fading_options fading_options(const link_options& common, double doppler_hz,
                                   const py::object& correlation, const std::string& direction)
{
    dsp::fading_options options{common, doppler_hz, "low", direction, {}};
    if (py::isinstance<py::str>(correlation)) {
        options.correlation = correlation.cast<std::string>();
        return options;
    }
    const auto matrix =
        as_array<std::complex<double>>(correlation, "correlation", 2, 2, INT64_MAX);
    if (matrix.shape(0) != matrix.shape(1) || matrix.size() == 0)
        throw py::value_error(
            "correlation must be a square matrix, with a row for each antenna pair");
    options.correlation_matrix = to_vector(matrix);
    return options;
}

void restore_site(dsp::link_description& link, const dsp::site_arguments& given)
{
    const channel_link made =
        dsp::site_link(given.environment, given.carrier_hz, given.site_position,
                       given.terminal_positions, given.options);
    link.site = made.description().site;
    link.site_rays = made.description().site_rays;
}

#define FADING_ARGUMENTS_DOC                                                                   \
    "num_tx, num_rx: antennas, up to 64 a side.\n"                                             \
    "doppler_hz: maximum Doppler in Hz, up to sample_rate / 10; 0 freezes one random "         \
    "channel.\n"                                                                               \
    "correlation: 'low', 'medium', 'medium-a', 'high', or a matrix over t * num_rx + r.\n"     \
    "direction: 'downlink' or 'uplink', for a named correlation.\n" LINK_ARGUMENTS_DOC         \
        SEED_DOC

} // namespace

py::class_<channel_link> bind_links(py::module_& module)
{
    py::class_<channel_link> link_class(
        module, "channel_link",
        "One link of a fading_channel, from tdl_link, cdl_link or another link function.");
    link_class.def_property_readonly("num_tx", &channel_link::num_tx, "Transmit antennas.")
        .def_property_readonly("num_rx", &channel_link::num_rx, "Receive antennas.")
        .def_property_readonly("delay", &channel_link::delay,
                               "Whole samples added to every path.")
        .def_property_readonly(
            "time_span",
            [](const channel_link& link) -> py::object {
                const dsp::link_trajectory& trajectory = link.description().trajectory;
                return trajectory.changes()
                           ? py::object(py::make_tuple(trajectory.times.front(),
                                                       trajectory.times.back()))
                           : py::none();
            },
            "The start and end times, in seconds, of a replayed or moving link. None if the "
            "link is neither, "
            "or its trajectory never changes.")
        .def("reversed", &channel_link::reversed, unlocked,
             "The same paths with the ends swapped. A random link needs a seed of its own.")
        .def(py::pickle(
            [](const channel_link& link) {
                const dsp::link_description& given = link.description();
                return given.site
                           ? pickled(given, given.delay_spread, arguments_of(*given.site))
                           : pickled(given, given.delay_spread);
            },
            [](const py::tuple& state) {
                auto link = unpickled<dsp::link_description>(state);
                if (state.size() > 2)
                    link.delay_spread = state[2].cast<std::optional<double>>();
                if (state.size() > 3)
                    restore_site(link, state[3].cast<dsp::site_arguments>());
                return channel_link(std::move(link));
            }))
        .def("__repr__", [](const channel_link& link) { return "<" + link.summary() + ">"; });

    module.def("profiles", &dsp::profiles, "The names that tdl_link knows.");
    module.def(
        "fixed_link",
        [](const py::object& taps, count delay, double gain_db) {
            const shaped_taps given(taps);
            return call_unlocked(dsp::fixed_link, given.values,
                                 link_options{given.num_tx, given.num_rx, delay, gain_db});
        },
        "taps"_a, "delay"_a = 0, "gain_db"_a = 0.0,
        "A link with fixed taps.\n\n"
        "taps: taps[t][r][l], or one flat list for one antenna on each "
        "side.\n" LINK_ARGUMENTS_DOC);
    module.def(
        "tdl_link",
        [](const std::string& profile, count num_tx, count num_rx, double doppler_hz,
           std::optional<double> delay_spread, const py::object& correlation,
           const std::string& direction, count delay, double gain_db,
           std::optional<double> k_overall_db, std::optional<count> seed) {
            return call_unlocked(dsp::tdl_link, profile,
                                 tdl_options{fading_options({num_tx, num_rx, delay, gain_db},
                                                            doppler_hz, correlation, direction),
                                             delay_spread, seed, k_overall_db});
        },
        "profile"_a, "num_tx"_a = 1, "num_rx"_a = 1, "doppler_hz"_a = 0.0,
        "delay_spread"_a = py::none(), "correlation"_a = "low", "direction"_a = "downlink",
        "delay"_a = 0, "gain_db"_a = 0.0, "k_overall_db"_a = py::none(), "seed"_a = py::none(),
        "A fading link with a 3GPP delay profile.\n\n"
        "profile: one of profiles(); 'TDLB100-400' or 'EVA70' also sets doppler_hz.\n"
        "delay_spread: in seconds, for TDL-A to TDL-E and NTN-TDL-A to NTN-TDL-D only.\n"
        "k_overall_db: the line of sight's power over all other power, where there is "
        "one.\n" FADING_ARGUMENTS_DOC);
    module.def(
        "custom_link",
        [](const py::object& delays, const py::object& powers_db,
           std::optional<double> k_factor_db, bool fading, count num_tx, count num_rx,
           double doppler_hz, const py::object& correlation, const std::string& direction,
           count delay, double gain_db, std::optional<count> seed) {
            return call_unlocked(
                dsp::custom_link, as_vector<double>(delays, "delays"),
                as_vector<double>(powers_db, "powers_db"),
                custom_options{fading_options({num_tx, num_rx, delay, gain_db}, doppler_hz,
                                              correlation, direction),
                               k_factor_db, fading, seed});
        },
        "delays"_a, "powers_db"_a, "k_factor_db"_a = py::none(), "fading"_a = true,
        "num_tx"_a = 1, "num_rx"_a = 1, "doppler_hz"_a = 0.0, "correlation"_a = "low",
        "direction"_a = "downlink", "delay"_a = 0, "gain_db"_a = 0.0, "seed"_a = py::none(),
        "A link with your own paths.\n\n"
        "delays: the delays of up to 256 paths, in seconds.\n"
        "powers_db: in dB; they are scaled to add up to 1.\n"
        "k_factor_db: makes the first path Rician.\n"
        "fading: False holds each path at its amplitude, with phase 0.\n" FADING_ARGUMENTS_DOC);
    module.def(
        "train_link",
        [](double ds_m, double dmin_m, double speed_kmh, double doppler_hz, count num_rx,
           count delay, double gain_db) {
            return dsp::train_link(ds_m, dmin_m, speed_kmh, doppler_hz,
                                   {1, num_rx, delay, gain_db});
        },
        "ds_m"_a, "dmin_m"_a, "speed_kmh"_a, "doppler_hz"_a, "num_rx"_a = 1, "delay"_a = 0,
        "gain_db"_a = 0.0,
        "3GPP's single-tap high-speed train.\n\n"
        "ds_m: twice the train's first distance from the base station along the track, in m.\n"
        "dmin_m: the distance from the base station to the track, in m.\n"
        "speed_kmh: the train's speed in km/h.\n"
        "doppler_hz: maximum Doppler in Hz.\n"
        "num_rx: receive antennas.\n" LINK_ARGUMENTS_DOC);
    return link_class;
}

} // namespace gr::cudsp::python
