// SPDX-License-Identifier: GPL-3.0-or-later
#include "bindings.h"

#include <gr-cudsp/dsp/site_link.h>

#include "core/arguments.h"

namespace gr::cudsp::python
{

namespace
{

std::vector<dsp::vector_3d> as_terminal_positions(const py::object& values)
{
    const auto array =
        as_array<double>(values, "terminal_position", 1, 2, 3 * dsp::limits::snapshots);
    if (array.shape(array.ndim() - 1) != 3)
        throw py::value_error(
            py::str("terminal_position has the shape {}; it must be (x, y, z), "
                    "once or for each of times")
                .format(array.attr("shape")));
    std::vector<dsp::vector_3d> positions(array.size() / 3);
    for (std::size_t i = 0; i < positions.size(); i++)
        std::copy_n(array.data() + 3 * i, 3, positions[i].begin());
    return positions;
}

dsp::building as_building(const std::variant<bool, std::string>& indoor)
{
    if (const bool* const is_indoors = std::get_if<bool>(&indoor))
        return *is_indoors ? dsp::building::low_loss : dsp::building::none;
    return dsp::check_choice("indoor", std::get<std::string>(indoor), {"low-loss", "high-loss"})
               ? dsp::building::high_loss
               : dsp::building::low_loss;
}

dsp::channel_link link_from_site(const std::string& environment, double carrier_hz,
                                 const py::object& site, const py::object& terminal,
                                 given_array tx_array, given_array rx_array,
                                 const py::object& times, const py::object& velocity,
                                 std::optional<bool> los,
                                 const std::variant<bool, std::string>& indoor,
                                 std::int64_t seed, std::int64_t delay, double gain_db)
{
    const dsp::site_options options{between(tx_array, rx_array, delay, gain_db),
                                    times.is_none() ? std::vector<double>()
                                                    : as_series(times, "times"),
                                    as_fixed<double, 3>(velocity, "velocity"),
                                    los,
                                    as_building(indoor),
                                    seed};
    return dsp::site_link(environment, carrier_hz, as_fixed<double, 3>(site, "site_position"),
                          as_terminal_positions(terminal), options);
}

py::dict large_scale(const dsp::channel_link& link, double time)
{
    const dsp::large_scale_parameters all = dsp::large_scale_of(link, time);
    return py::dict("los"_a = all.los, "path_loss_db"_a = all.path_loss_db,
                    "shadow_db"_a = all.shadow_db, "delay_spread"_a = all.delay_spread,
                    "k_factor_db"_a = all.k_factor_db,
                    "angle_spreads_deg"_a = py::tuple(py::cast(all.angle_spreads_deg)));
}

py::tuple paths_at(const dsp::channel_link& link, double time)
{
    dsp::site_paths paths = dsp::paths_of(link, time);
    const std::size_t count = paths.delays.size();
    return py::make_tuple(hand_over(std::move(paths.delays), {count}),
                          hand_over(std::move(paths.gains), {count, std::size_t(link.num_tx()),
                                                             std::size_t(link.num_rx())}));
}

} // namespace

void bind_sites(py::module_& module, py::class_<dsp::channel_link>& link)
{
    const py::none none;
    module.def(
        "site_link", &link_from_site, "environment"_a, "carrier_hz"_a, "site_position"_a,
        "terminal_position"_a, "tx_array"_a = none, "rx_array"_a = none, "times"_a = none,
        "velocity"_a = py::make_tuple(0, 0, 0), "los"_a = none, "indoor"_a = false,
        "seed"_a = 0, "delay"_a = 0, "gain_db"_a = 0.0,
        "The downlink of TR 38.901 from a base station to a terminal, with its loss.\n\n"
        "environment: 'UMa', 'UMi', 'RMa', 'InH' or 'free-space'.\n"
        "site_position, terminal_position: (x, y, z) in metres; z is the height.\n" ARRAYS_DOC
        "times: the times of a route, in seconds. The terminal then has a position for each "
        "time.\n"
        "velocity: in m/s. It gives Doppler to a terminal that stays at one position.\n"
        "los: whether there is a line of sight; None decides at random.\n"
        "indoor: False, 'low-loss' or 'high-loss'. True is 'low-loss'.\n"
        "seed: links with one seed and one site share their maps of shadowing and other "
        "large-scale parameters.\n" LINK_ARGUMENTS_DOC);
    link.def("large_scale", &large_scale, "time"_a = 0.0,
             "For a site_link: a dict of los, path_loss_db, shadow_db, delay_spread, "
             "k_factor_db "
             "and angle_spreads_deg.")
        .def(
            "rays",
            [](const dsp::channel_link& self, double time) {
                return as_arguments(dsp::rays_of(self, time));
            },
            "time"_a = 0.0, "For a site_link: its rays, as a dict of ray_link's arguments.")
        .def("mean_gain_db", &dsp::mean_gain_db_of, "time"_a = 0.0,
             "For a site_link: the gain of the mean antenna pair, with the loss and the "
             "antennas' "
             "patterns, and without fading and gain_db.")
        .def("paths", &paths_at, "time"_a = 0.0,
             "For a site_link: its delays in seconds, and its gains as [path][tx][rx], without "
             "delay and gain_db.");
}

} // namespace gr::cudsp::python
