// SPDX-License-Identifier: GPL-3.0-or-later
#include "bindings.h"

#include <gr-cudsp/dsp/ray_link.h>

namespace gr::cudsp::python
{

namespace
{

using dsp::antenna_array, dsp::ray;
using anything = const py::object&;

dsp::array_options common_array_options(anything slants_deg, const std::string& pattern,
                                        anything orientation_deg)
{
    dsp::array_options options;
    options.slants_deg = to_vector(as_array<double>(slants_deg, "slants_deg", 0, 1));
    options.pattern = pattern;
    options.orientation_deg = as_fixed<double, 3>(orientation_deg, "orientation_deg");
    return options;
}

antenna_array panels_of(std::int64_t rows, std::int64_t columns, anything slants_deg,
                        const std::string& pattern, anything spacing, anything panels,
                        anything panel_spacing, anything orientation_deg)
{
    dsp::array_options options = common_array_options(slants_deg, pattern, orientation_deg);
    options.rows = rows;
    options.columns = columns;
    options.spacing = as_fixed<double, 2>(spacing, "spacing");
    options.panels = as_fixed<std::int64_t, 2>(panels, "panels");
    if (!panel_spacing.is_none())
        options.panel_spacing = as_fixed<double, 2>(panel_spacing, "panel_spacing");
    return antenna_array(options);
}

antenna_array array_at(anything positions, anything slants_deg, const std::string& pattern,
                       anything orientation_deg)
{
    const auto given = as_array<double>(positions, "positions", 2, 2);
    std::vector<dsp::vector_3d> points;
    for (const py::handle row : given)
        points.push_back(as_fixed<double, 3>(row, "a row of positions"));
    return dsp::custom_array(points,
                             common_array_options(slants_deg, pattern, orientation_deg));
}

/// ray_link's arguments after the gains, in order.
constexpr std::pair<const char*, double ray::*> ray_columns[] = {
    {"dopplers_hz", &ray::doppler_hz},
    {"aod_deg", &ray::aod_deg},
    {"aoa_deg", &ray::aoa_deg},
    {"zod_deg", &ray::zod_deg},
    {"zoa_deg", &ray::zoa_deg}};

template <class... Columns>
std::vector<ray> as_rays(anything delays, anything gains, const Columns&... columns)
{
    const auto times = as_array<double>(delays, "delays", 0, 1, dsp::limits::rays);
    const auto values = as_array<std::complex<double>>(gains, "gains", 0, 3);
    const bool are_matrices =
        values.ndim() == 3 && values.shape(1) == 2 && values.shape(2) == 2;
    if ((!are_matrices && values.ndim() > 1) ||
        values.size() != (are_matrices ? 4 : 1) * times.size())
        throw py::value_error("gains must have a number, or a 2 x 2 matrix, for each of the " +
                              std::to_string(times.size()) + " delays");
    std::vector<ray> rays(times.size());
    for (std::size_t k = 0; k < rays.size(); k++) {
        rays[k].delay = times.data()[k];
        if (are_matrices)
            std::copy_n(values.data() + 4 * k, 4, rays[k].gain.begin());
        else
            rays[k].gain = {values.data()[k], 0, 0, -values.data()[k]};
    }
    const auto* place = ray_columns;
    for (anything column : {columns...}) {
        const auto [name, field] = *place++;
        const auto numbers = as_array<double>(column, name, 0, 1);
        if (numbers.ndim() && numbers.size() != times.size())
            throw py::value_error(
                std::string(name) + " has " + std::to_string(numbers.size()) +
                " values; it must be one number, or have one for each of the " +
                std::to_string(times.size()) + " delays");
        for (std::size_t k = 0; k < rays.size(); k++)
            rays[k].*field = numbers.data()[numbers.ndim() ? k : 0];
    }
    return rays;
}

std::array<std::optional<double>, 4> as_angles(anything values, const char* name)
try {
    using angles = std::array<std::optional<double>, 4>;
    return values.cast<std::optional<angles>>().value_or(angles());
} catch (const py::cast_error&) {
    throw py::value_error(
        std::string(name) +
        " must be None, or a number or None for each of AoD, AoA, ZoD and ZoA");
}

dsp::cdl_options cdl_options(const dsp::ray_options& common, anything rx_velocity,
                             anything tx_velocity, std::optional<double> k_overall_db,
                             anything spreads, anything means, std::optional<double> xpr_db,
                             std::optional<std::int64_t> seed)
{
    return {common,
            as_fixed<double, 3>(rx_velocity, "rx_velocity"),
            as_fixed<double, 3>(tx_velocity, "tx_velocity"),
            k_overall_db,
            as_angles(spreads, "angle_spreads_deg"),
            as_angles(means, "mean_angles_deg"),
            xpr_db,
            seed};
}

#define ELEMENT_DOC                                                                            \
    "pattern: 'isotropic' or '38.901'.\n"                                                      \
    "orientation_deg: bearing, downtilt and roll. At 0 the array looks along +x."
#define CDL_DOC                                                                                \
    "profile: 'CDL-A' to 'CDL-E'.\n"                                                           \
    "delay_spread: in seconds.\n"                                                              \
    "carrier_hz: with rx_velocity and tx_velocity, (x, y, z) in m/s, gives the Doppler.\n"     \
    "k_overall_db: the line of sight's power over all other power, for CDL-D and CDL-E.\n"     \
    "angle_spreads_deg, mean_angles_deg: AoD, AoA, ZoD, ZoA; None keeps the model's.\n"        \
    "xpr_db: replaces the model's cross-polarisation ratio.\n"
#define CDL_ARGUMENTS                                                                          \
    "rx_velocity"_a = zeros, "tx_velocity"_a = zeros, "k_overall_db"_a = none,                 \
    "angle_spreads_deg"_a = none, "mean_angles_deg"_a = none, "xpr_db"_a = none

void bind_arrays(py::module_& module)
{
    const py::tuple zeros = py::make_tuple(0, 0, 0);
    py::class_<antenna_array>(
        module, "antenna_array",
        "Panels of antennas, up to 64 in all, as in TR 38.901.\n\n"
        "rows, columns: the size of each panel. Ports count rows first, then "
        "columns, slants and panels.\n"
        "slants_deg: one or two polarisations; 0 is vertical.\n"
        "spacing, panels, panel_spacing: (vertical, horizontal), with "
        "lengths in wavelengths.\n" ELEMENT_DOC)
        .def(py::init(&panels_of), "rows"_a = 1, "columns"_a = 1,
             "slants_deg"_a = std::vector{0}, "pattern"_a = "isotropic",
             "spacing"_a = py::make_tuple(0.5, 0.5), "panels"_a = py::make_tuple(1, 1),
             "panel_spacing"_a = py::none(), "orientation_deg"_a = zeros)
        .def_property_readonly("size", &antenna_array::size, "The number of ports.")
        .def_property_readonly(
            "positions",
            [](const antenna_array& self) { return py::array(py::cast(self.positions())); },
            "[port][x, y, z] in wavelengths, before the rotation.")
        .def_property_readonly(
            "slants_deg",
            [](const antenna_array& self) { return py::array(py::cast(self.slants_deg())); },
            "By port.")
        .def(py::pickle(
            [](const antenna_array& self) {
                return py::make_tuple(self.positions(), self.slants_deg(), self.pattern(),
                                      self.orientation_deg());
            },
            [](const py::tuple& state) {
                return array_at(state[0], state[1], state[2].cast<std::string>(), state[3]);
            }))
        .def("__repr__", [](const antenna_array& self) {
            return "<antenna_array of " + std::to_string(self.size()) + ", " + self.pattern() +
                   ">";
        });
    module.def("custom_array", &array_at, "positions"_a, "slants_deg"_a = 0,
               "pattern"_a = "isotropic", "orientation_deg"_a = zeros,
               "Antennas anywhere.\n\n"
               "positions: [antenna][x, y, z] in wavelengths.\n"
               "slants_deg: one for all, or one for each.\n" ELEMENT_DOC);
}

} // namespace

py::dict as_arguments(const std::vector<ray>& rays)
{
    const auto column = [&](double ray::*field) {
        std::vector<double> values(rays.size());
        std::transform(rays.begin(), rays.end(), values.begin(), std::mem_fn(field));
        return hand_over(std::move(values), {rays.size()});
    };
    std::vector<std::complex<double>> gains;
    for (const ray& one : rays)
        gains.insert(gains.end(), one.gain.begin(), one.gain.end());
    py::dict arguments("delays"_a = column(&ray::delay),
                       "gains"_a = hand_over(std::move(gains), {rays.size(), 2, 2}));
    for (const auto& [name, field] : ray_columns)
        arguments[name] = column(field);
    return arguments;
}

void bind_rays(py::module_& module)
{
    bind_arrays(module);
    const py::none none;
    const py::tuple zeros = py::make_tuple(0, 0, 0);
    module.def(
        "ray_link",
        [](anything delays, anything gains, anything dopplers_hz, anything aod, anything aoa,
           anything zod, anything zoa, given_array tx_array, given_array rx_array,
           std::int64_t delay, double gain_db) {
            return dsp::ray_link(as_rays(delays, gains, dopplers_hz, aod, aoa, zod, zoa),
                                 between(tx_array, rx_array, delay, gain_db));
        },
        "delays"_a, "gains"_a, "dopplers_hz"_a = 0, "aod_deg"_a = 0, "aoa_deg"_a = 180,
        "zod_deg"_a = 90, "zoa_deg"_a = 90, "tx_array"_a = none, "rx_array"_a = none,
        "delay"_a = 0, "gain_db"_a = 0.0,
        "Plane waves between two arrays. Nothing is normalised.\n\n"
        "delays: the delays of up to 16,384 rays, in seconds. Rays with equal delays form one "
        "path, and there may be up to 256 paths.\n"
        "gains: for each ray a number, or a matrix [arrival's polarisation][departure's].\n"
        "dopplers_hz, aod_deg, aoa_deg, zod_deg, zoa_deg: one number, or one for each "
        "ray.\n" ARRAYS_DOC LINK_ARGUMENTS_DOC);
    module.def(
        "cdl_rays",
        [](const std::string& profile, double delay_spread, double carrier_hz,
           anything rx_velocity, anything tx_velocity, std::optional<double> k_overall_db,
           anything spreads, anything means, std::optional<double> xpr_db,
           std::optional<std::int64_t> seed) {
            return as_arguments(
                dsp::cdl_rays(profile, delay_spread, carrier_hz,
                              cdl_options({}, rx_velocity, tx_velocity, k_overall_db, spreads,
                                          means, xpr_db, seed_or_fresh(seed))));
        },
        "profile"_a, "delay_spread"_a, "carrier_hz"_a, CDL_ARGUMENTS, "seed"_a = none,
        "One random realisation of a clustered delay line, as a dict of ray_link's "
        "arguments.\n\n" CDL_DOC
        "seed: the same seed gives the same rays; None gives others at every call.");
    module.def(
        "cdl_link",
        [](const std::string& profile, double delay_spread, double carrier_hz,
           given_array tx_array, given_array rx_array, anything rx_velocity,
           anything tx_velocity, std::optional<double> k_overall_db, anything spreads,
           anything means, std::optional<double> xpr_db, std::int64_t delay, double gain_db,
           std::optional<std::int64_t> seed) {
            return dsp::cdl_link(profile, delay_spread, carrier_hz,
                                 cdl_options(between(tx_array, rx_array, delay, gain_db),
                                             rx_velocity, tx_velocity, k_overall_db, spreads,
                                             means, xpr_db, seed));
        },
        "profile"_a, "delay_spread"_a, "carrier_hz"_a, "tx_array"_a = none, "rx_array"_a = none,
        CDL_ARGUMENTS, "delay"_a = 0, "gain_db"_a = 0.0, "seed"_a = none,
        "The downlink of a clustered delay line of TR 38.901.\n\n" CDL_DOC ARRAYS_DOC
            LINK_ARGUMENTS_DOC SEED_DOC);
}

} // namespace gr::cudsp::python
