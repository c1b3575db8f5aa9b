// SPDX-License-Identifier: GPL-3.0-or-later
#include "bindings.h"

#include <gr-cudsp/dsp/moving_link.h>

namespace gr::cudsp::python
{

namespace
{

/// A record's times and delays, whose shape its other arrays must have.
struct record_shape {
    std::vector<double> times;
    py::array_t<double> delays;

    record_shape(const py::object& given_times, const py::object& given_delays)
        : times(as_series(given_times, "times")),
          delays(
              as_array<double>(given_delays, "delays", 2, 2, dsp::limits::channel_tap_values))
    {
        if (std::size_t(delays.shape(0)) != times.size())
            throw refusal("delays", delays,
                          "a row for each of the " + std::to_string(times.size()) + " times");
    }

    static py::value_error refusal(const char* name, const py::array& array,
                                   const std::string& wanted)
    {
        return py::value_error(py::str("{} has the shape {}; it must have {}")
                                   .format(name, array.attr("shape"), wanted));
    }

    void check_start(const char* name, const py::array& array) const
    {
        if (array.ndim() < 2 || !std::equal(delays.shape(), delays.shape() + 2, array.shape()))
            throw refusal(name, array,
                          py::str("that of delays, {}").format(delays.attr("shape")));
    }

    /// None gives no values, and one number serves all.
    std::vector<double> column(const py::object& values, const char* name) const
    {
        if (values.is_none())
            return {};
        const auto array =
            as_array<double>(values, name, 0, 2, dsp::limits::channel_tap_values);
        if (array.ndim() == 0)
            return std::vector<double>(delays.size(), *array.data());
        check_start(name, array);
        return to_vector(array);
    }

    /// An empty column may hold NaN.
    std::vector<std::int64_t> ids(py::object values) const
    {
        if (values.is_none())
            return {};
        const py::array given = py::array::ensure(values);
        if (given && given.ndim() == 2 && given.dtype().kind() == 'f') {
            check_start("path_ids", given);
            values =
                py::module_::import("numpy").attr("where")(delays.attr("__ge__")(0), given, -1);
        }
        const auto array =
            as_array<std::int64_t>(values, "path_ids", 2, 2, dsp::limits::channel_tap_values);
        check_start("path_ids", array);
        return to_vector(array);
    }
};

dsp::channel_link replay(const py::object& times, const py::object& delays,
                         const py::object& gains, const py::object& dopplers_hz,
                         const py::object& path_ids, std::optional<double> carrier_hz,
                         const py::object& aod, const py::object& aoa, const py::object& zod,
                         const py::object& zoa, given_array tx_array, given_array rx_array,
                         std::optional<double> period, std::int64_t delay, double gain_db)
{
    const record_shape shape(times, delays);
    const auto values =
        as_array<cfloat>(gains, "gains", 2, 4, 4 * dsp::limits::channel_tap_values);
    shape.check_start("gains", values);
    const bool has_angles = !(aod.is_none() && aoa.is_none() && zod.is_none() && zoa.is_none());
    const bool are_matrices = values.ndim() == 4;
    if (values.ndim() == 3 ||
        (has_angles && are_matrices && (values.shape(2) != 2 || values.shape(3) != 2)))
        throw record_shape::refusal("gains", values,
                                    has_angles ? "the axes [snapshot][path], or with a 2 x 2 "
                                                 "matrix each, since there are angles"
                                               : "the axes [snapshot][path][tx][rx]");
    if (!has_angles && (tx_array || rx_array))
        throw py::value_error("tx_array and rx_array need the paths' four angles");
    return call_unlocked(
        dsp::replay_link,
        dsp::path_record{shape.times, to_vector(shape.delays), to_vector(values),
                         shape.column(dopplers_hz, "dopplers_hz"), shape.ids(path_ids),
                         carrier_hz.value_or(0), shape.column(aod, "aod_deg"),
                         shape.column(aoa, "aoa_deg"), shape.column(zod, "zod_deg"),
                         shape.column(zoa, "zoa_deg"), are_matrices ? values.shape(2) : 1,
                         are_matrices ? values.shape(3) : 1},
        dsp::replay_options{between(tx_array, rx_array, delay, gain_db), period});
}

/// For load_paths(). `sizes` are the gains', one for each delay.
py::tuple ids_and_dopplers(const py::object& times, const py::object& delays,
                           const py::object& sizes, const py::object& dopplers_hz,
                           const py::object& path_ids, double carrier_hz)
{
    const record_shape shape(times, delays);
    const std::vector<double> gains = shape.column(sizes, "gains");
    dsp::path_record record = call_unlocked(
        dsp::with_ids_and_dopplers, dsp::path_record{shape.times,
                                                     to_vector(shape.delays),
                                                     {gains.begin(), gains.end()},
                                                     shape.column(dopplers_hz, "dopplers_hz"),
                                                     shape.ids(path_ids),
                                                     carrier_hz});
    const std::size_t rows = shape.times.size(), columns = shape.delays.shape(1);
    return py::make_tuple(hand_over(std::move(record.path_ids), {rows, columns}),
                          hand_over(std::move(record.dopplers_hz), {rows, columns}));
}

py::dict as_motion_arguments(dsp::link_motion motion)
{
    const auto series = [size = motion.times.size()](std::vector<double>& values) {
        return hand_over(std::move(values), {size});
    };
    return py::dict("times"_a = series(motion.times), "delays"_a = series(motion.delays),
                    "carrier_hz"_a = motion.carrier_hz,
                    "delay_rates"_a = series(motion.delay_rates),
                    "loss_db"_a = series(motion.loss_db));
}

std::vector<double> as_positions(const py::object& values, const char* name)
{
    const auto array = as_array<double>(values, name, 1, 2, 3 * dsp::limits::snapshots);
    if (array.shape(array.ndim() - 1) != 3)
        throw record_shape::refusal(name, array, "(x, y, z), once or for each time");
    return to_vector(array);
}

void bind_replay(py::module_& module)
{
    const py::none none;
    module.def(
        "replay_link", &replay, "times"_a, "delays"_a, "gains"_a, "dopplers_hz"_a = none,
        "path_ids"_a = none, "carrier_hz"_a = none, "aod_deg"_a = none, "aoa_deg"_a = none,
        "zod_deg"_a = none, "zoa_deg"_a = none, "tx_array"_a = none, "rx_array"_a = none,
        "period"_a = none, "delay"_a = 0, "gain_db"_a = 0.0,
        "A link that replays snapshots of paths, as from a ray tracer, and interpolates "
        "between them.\n\n"
        "times: in seconds, increasing. The first two axes of the other arrays are "
        "[snapshot][path].\n"
        "delays: in seconds; NaN or negative where there is no path, or 0 with a gain of 0.\n"
        "gains: a number or [tx][rx] for each. With the angles, a number or a 2 x 2 matrix of "
        "polarisations, [rx][tx], as in ray_link.\n"
        "dopplers_hz: without them they follow from the delays and carrier_hz.\n"
        "path_ids: equal in neighbouring snapshots for one path; by default paths are "
        "matched.\n"
        "carrier_hz: give it only if the phases of the gains follow from the change of the "
        "delays.\n"
        "aod_deg, aoa_deg, zod_deg, zoa_deg: all four or none.\n" ARRAYS_DOC
        "period: repeats the snapshots after this many seconds.\n" LINK_ARGUMENTS_DOC);
    module.def(
        "match_paths",
        [](const py::object& times, const py::object& delays, const py::object& dopplers_hz,
           double carrier_hz) {
            const record_shape shape(times, delays);
            return hand_over(
                call_unlocked(dsp::match_paths, shape.times, to_vector(shape.delays),
                              shape.column(dopplers_hz, "dopplers_hz"), carrier_hz),
                {shape.times.size(), std::size_t(shape.delays.shape(1))});
        },
        "times"_a, "delays"_a, "dopplers_hz"_a, "carrier_hz"_a,
        "replay_link's path_ids for columns that are in no order; -1 where one is empty.");
    module.def("ids_and_dopplers", &ids_and_dopplers);
    module.attr("most_snapshots") = dsp::limits::snapshots;
    module.attr("most_gains") = dsp::limits::channel_tap_values;
    module.attr("most_antennas") = dsp::limits::antennas;
}

} // namespace

void bind_moving_links(py::module_& module)
{
    bind_replay(module);
    module.def(
        "moving_link",
        [](const dsp::channel_link& link, const py::object& times, const py::object& delays,
           double carrier_hz, const py::object& rates, const py::object& loss_db) {
            return call_unlocked(
                dsp::moving_link, link,
                dsp::link_motion{
                    as_series(times, "times"), as_series(delays, "delays"), carrier_hz,
                    rates.is_none() ? std::vector<double>() : as_series(rates, "delay_rates"),
                    as_series(loss_db, "loss_db")});
        },
        "link"_a, "times"_a, "delays"_a, "carrier_hz"_a, "delay_rates"_a = py::none(),
        "loss_db"_a = 0.0,
        "Adds a time-varying delay to a link, as in moving_link(link, **leo_pass(600e3, "
        "2e9)).\n\n"
        "times, delays: in seconds. The delay is interpolated by a cubic between the times, "
        "and is constant before and after them.\n"
        "carrier_hz: gives the Doppler shift; 0 leaves it out.\n"
        "delay_rates: the delays' slopes; by default they follow from the delays.\n"
        "loss_db: one number, or one for each time.");
    module.def(
        "trajectory",
        [](const py::object& times, const py::object& tx, const py::object& rx,
           double carrier_hz, double exponent) {
            return as_motion_arguments(
                dsp::trajectory(as_series(times, "times"), as_positions(tx, "tx_positions_m"),
                                as_positions(rx, "rx_positions_m"), carrier_hz, exponent));
        },
        "times"_a, "tx_positions_m"_a, "rx_positions_m"_a, "carrier_hz"_a, "exponent"_a = 2.0,
        "The line of sight between two ends, as a dict of moving_link's arguments.\n\n"
        "tx_positions_m, rx_positions_m: (x, y, z), once or for each of the times.\n"
        "exponent: the path-loss exponent beyond 1 m; 2 is free space.");
    module.def(
        "leo_pass",
        [](double altitude_m, double carrier_hz, double highest, double lowest, double step) {
            return as_motion_arguments(
                dsp::leo_pass(altitude_m, carrier_hz, highest, lowest, step));
        },
        "altitude_m"_a, "carrier_hz"_a, "max_elevation_deg"_a = 90, "min_elevation_deg"_a = 10,
        "step"_a = 0.1,
        "A satellite's pass over a non-rotating Earth, as a dict of moving_link's "
        "arguments.\n\n"
        "altitude_m: 35786e3 is geostationary: a fixed delay, at max_elevation_deg.\n"
        "min_elevation_deg: the elevation at which the pass starts, at time 0, and ends.\n"
        "step: the longest interval between the returned times, in seconds.");
}

} // namespace gr::cudsp::python
