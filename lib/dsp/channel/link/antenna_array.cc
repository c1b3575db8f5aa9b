// SPDX-License-Identifier: GPL-3.0-or-later
#include <gr-cudsp/dsp/antenna_array.h>
#include <gr-cudsp/dsp/limits.h>

#include "core/arguments.h"
#include "dsp/channel/link/directions.h"

#include <Eigen/Geometry>

namespace gr::cudsp::dsp
{
namespace
{

constexpr double farthest_wavelengths = 1e9; // keeps a port's phase within 1e-6 radians

const std::vector<std::string> patterns{"isotropic", "38.901"};

/// How far element `index` of `count` is from their middle, in spacings.
double from_middle(std::int64_t index, std::int64_t count) { return index - (count - 1) / 2.0; }

/// TR 38.901, table 7.3-1.
double sector_amplitude(double zenith_deg, double azimuth_deg)
{
    const double loss_db =
        12 * (std::pow((zenith_deg - 90) / 65, 2) + std::pow(azimuth_deg / 65, 2));
    return std::pow(10.0, (8 - std::min(30.0, loss_db)) / 20);
}

Eigen::Matrix3d rotation_by(const vector_3d& orientation_deg)
{
    using Eigen::AngleAxisd, Eigen::Vector3d;
    const auto [bearing, downtilt, roll] = orientation_deg;
    return (AngleAxisd(bearing * degree, Vector3d::UnitZ()) *
            AngleAxisd(downtilt * degree, Vector3d::UnitY()) *
            AngleAxisd(roll * degree, Vector3d::UnitX()))
        .toRotationMatrix();
}

} // namespace

antenna_array::antenna_array(const array_options& options)
    : d_pattern(patterns[check_choice("pattern", options.pattern, patterns)]),
      d_orientation_deg(options.orientation_deg)
{
    const std::int64_t rows = check_count("rows", options.rows, 1, limits::antennas),
                       columns = check_count("columns", options.columns, 1, limits::antennas),
                       slants = check_values("slants_deg", options.slants_deg, 2).size();
    const auto panel_spacing = options.panel_spacing.value_or(
        std::array{rows * options.spacing[0], columns * options.spacing[1]});
    for (const int axis : {0, 1}) {
        check_count("panels", options.panels[axis], 1, limits::antennas);
        check_range("spacing", options.spacing[axis], 0, farthest_wavelengths);
        check_range("panel_spacing", panel_spacing[axis], 0, farthest_wavelengths);
    }
    for (const double angle : d_orientation_deg)
        check_finite("orientation_deg", angle);
    const std::int64_t per_panel = rows * columns * slants;
    const auto [panel_rows, panel_columns] = options.panels;
    const std::int64_t ports = check_count(
        "the number of antennas", per_panel * panel_rows * panel_columns, 1, limits::antennas);

    for (std::int64_t port = 0; port < ports; port++) {
        const std::int64_t panel = port / per_panel;
        const double y = options.spacing[1] * from_middle(port / rows % columns, columns) +
                         panel_spacing[1] * from_middle(panel / panel_rows, panel_columns);
        const double below = options.spacing[0] * from_middle(port % rows, rows) +
                             panel_spacing[0] * from_middle(panel % panel_rows, panel_rows);
        d_positions.push_back({0, y, 0 - below});
        d_slants_deg.push_back(options.slants_deg[port / (rows * columns) % slants]);
    }
}

antenna_array custom_array(const std::vector<vector_3d>& positions,
                           const array_options& options)
{
    check_count("the number of positions", std::int64_t(positions.size()), 1, limits::antennas);
    for (const vector_3d& position : positions)
        for (const double coordinate : position)
            check_range("an entry of positions", coordinate, -farthest_wavelengths,
                        farthest_wavelengths);
    const auto& slants = options.slants_deg;
    check_values("slants_deg", slants, limits::antennas);
    if (slants.size() != 1 && slants.size() != positions.size())
        reject("the length of slants_deg", std::to_string(slants.size()),
               "1, or " + std::to_string(positions.size()) + " as that of positions");

    array_options one;
    one.pattern = options.pattern;
    one.orientation_deg = options.orientation_deg;
    antenna_array array(one);
    array.d_positions = positions;
    array.d_slants_deg = slants;
    array.d_slants_deg.resize(positions.size(), slants[0]);
    return array;
}

std::array<vector_3d, 3> antenna_array::axes() const
{
    const Eigen::Matrix3d turn = rotation_by(d_orientation_deg);
    std::array<vector_3d, 3> columns{};
    for (int axis = 0; axis < 3; axis++)
        columns[axis] = {turn(0, axis), turn(1, axis), turn(2, axis)};
    return columns;
}

std::vector<std::array<std::complex<double>, 2>>
antenna_array::response(double zenith_deg, double azimuth_deg) const
{
    using Eigen::Vector3d;
    const Eigen::Matrix3d turn = rotation_by(d_orientation_deg);
    const direction wave(zenith_deg * degree, azimuth_deg * degree);
    const Vector3d own = turn.transpose() * wave.outward;
    const double zenith = std::atan2(own.head<2>().norm(), own.z()),
                 azimuth = std::atan2(own.y(), own.x());
    const direction seen(zenith, azimuth);
    const Vector3d vertical = turn * seen.down, horizontal = turn * seen.around;
    const double amplitude =
        d_pattern == patterns[0] ? 1 : sector_amplitude(zenith / degree, azimuth / degree);

    std::vector<std::array<std::complex<double>, 2>> ports;
    for (int port = 0; port < size(); port++) {
        const double slant = d_slants_deg[port] * degree;
        const Vector3d field = std::cos(slant) * vertical + std::sin(slant) * horizontal;
        const auto steering =
            std::polar(amplitude, 2 * M_PI * own.dot(Vector3d(d_positions[port].data())));
        ports.push_back({field.dot(wave.down) * steering, field.dot(wave.around) * steering});
    }
    return ports;
}

} // namespace gr::cudsp::dsp
