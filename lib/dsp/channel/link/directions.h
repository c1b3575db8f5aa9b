// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <Eigen/Core>

#include <cmath>

namespace gr::cudsp::dsp
{

constexpr double degree = M_PI / 180;
constexpr double speed_of_light = 299792458;

/// A direction, and the unit vectors along which its zenith and its azimuth grow.
struct direction {
    Eigen::Vector3d outward, down, around;

    /// In radians.
    direction(double zenith, double azimuth)
    {
        const Eigen::Vector3d level(std::cos(azimuth), std::sin(azimuth), 0);
        outward = std::sin(zenith) * level + std::cos(zenith) * Eigen::Vector3d::UnitZ();
        down = std::cos(zenith) * level - std::sin(zenith) * Eigen::Vector3d::UnitZ();
        around = {-level.y(), level.x(), 0};
    }
};

} // namespace gr::cudsp::dsp
