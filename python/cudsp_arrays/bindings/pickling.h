// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "dsp/channel/link/link_description.h"
#include "shared/conversions.h"

/// Links and arrays as nested tuples. A structure is the tuple of its fields().
namespace gr::cudsp::python
{

inline auto fields(dsp::path_description& x) { return std::tie(x.delay, x.rayleigh, x.steady); }

inline auto fields(dsp::ray& x)
{
    return std::tie(x.delay, x.gain, x.doppler_hz, x.aod_deg, x.aoa_deg, x.zod_deg, x.zoa_deg);
}

/// All that draw() reads.
inline auto fields(dsp::cdl_model& x)
{
    return std::tie(x.profile, x.delay_spread, x.carrier_hz, x.options.rx_velocity,
                    x.options.tx_velocity, x.options.k_overall_db, x.options.angle_spreads_deg,
                    x.options.mean_angles_deg, x.options.xpr_db);
}

inline auto fields(dsp::site_arguments& x)
{
    dsp::site_options& o = x.options;
    return std::tie(x.environment, x.carrier_hz, x.site_position, x.terminal_positions,
                    o.tx_array, o.rx_array, o.times, o.velocity, o.los,
                    reinterpret_cast<int&>(o.indoor), o.seed);
}

inline auto fields(dsp::motion_leg& x)
{
    return std::tie(x.first_delay, x.delay.rise, x.delay.first_slope, x.delay.last_slope,
                    x.first_loss_db, x.last_loss_db);
}

inline auto fields(dsp::replay_leg& x)
{
    return std::tie(x.first_delay, x.last_delay, x.turns.rise, x.turns.first_slope,
                    x.turns.last_slope, x.from, x.to);
}

inline auto fields(dsp::link_trajectory& x)
{
    dsp::trajectory_bounds& b = x.bounds;
    return std::tie(x.times, x.carrier_hz, b.least_delay, b.most_delay, b.slope, b.curvature,
                    b.loss_db_a_second, b.shortest_leg, b.has_births, x.motion, x.legs, x.slots,
                    x.gains, x.period);
}

inline auto fields(dsp::link_description& x)
{
    return std::tie(reinterpret_cast<int&>(x.kind), x.options.num_tx, x.options.num_rx,
                    x.options.delay, x.options.gain_db, x.doppler_hz, x.taps, x.paths,
                    x.has_line_of_sight, x.line_of_sight_start, x.mixing.transmit,
                    x.mixing.receive, x.mixing.pairs, x.track.ds, x.track.dmin, x.track.speed,
                    x.origin, x.seed, x.is_reversed, x.direct_path, x.rays, x.tx_array,
                    x.rx_array, x.clusters, x.trajectory);
}

constexpr int pickle_version = 1;

/// A stored pickle may end before `extras`.
template <class T, class... Extras>
py::tuple pickled(const T& value, const Extras&... extras)
{
    return py::make_tuple(pickle_version, value, extras...);
}

template <class T>
T unpickled(const py::tuple& state)
{
    if (state[0].cast<int>() != pickle_version)
        throw py::value_error("this link was pickled by a later version of gr-cudsp");
    return state[1].cast<T>();
}

template <class T>
struct fields_caster {
    // Before pybind11 2.10, its macro for these works only in its own namespace.
    static constexpr auto name = py::detail::const_name("tuple");
    template <class Wanted>
    using cast_op_type = py::detail::movable_cast_op_type<Wanted>;
    operator T&() { return value; }
    operator T&&() && { return std::move(value); }
    T value;

    bool load(py::handle source, bool)
    {
        std::apply(
            [&](auto&... field) {
                std::tie(field...) =
                    source.cast<std::tuple<std::decay_t<decltype(field)>...>>();
            },
            fields(value));
        return true;
    }

    static py::handle cast(T source, py::return_value_policy, py::handle)
    {
        return py::cast(fields(source), py::return_value_policy::copy).release();
    }
};

} // namespace gr::cudsp::python

namespace pybind11::detail
{

#define CUDSP_AS_FIELDS(T)                                                                     \
    template <>                                                                                \
    struct type_caster<gr::cudsp::dsp::T>                                                      \
        : gr::cudsp::python::fields_caster<gr::cudsp::dsp::T> {                                \
    }
CUDSP_AS_FIELDS(path_description);
CUDSP_AS_FIELDS(ray);
CUDSP_AS_FIELDS(cdl_model);
CUDSP_AS_FIELDS(site_arguments);
CUDSP_AS_FIELDS(motion_leg);
CUDSP_AS_FIELDS(replay_leg);
CUDSP_AS_FIELDS(link_trajectory);
CUDSP_AS_FIELDS(link_description);
#undef CUDSP_AS_FIELDS

} // namespace pybind11::detail
