// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <gr-cudsp/api.h>

#include <array>
#include <complex>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace gr::cudsp::dsp
{

using vector_3d = std::array<double, 3>;

/// Lengths are in wavelengths, and pairs are (vertical, horizontal).
struct array_options {
    std::int64_t rows = 1, columns = 1;   ///< of each panel
    std::vector<double> slants_deg = {0}; ///< one or two polarisations; 0 is vertical
    std::string pattern = "isotropic";    ///< or "38.901"
    std::array<double, 2> spacing = {0.5, 0.5};
    std::array<std::int64_t, 2> panels = {1, 1};
    /// From centre to centre. Without it, the elements' grid goes on.
    std::optional<std::array<double, 2>> panel_spacing = {};
    vector_3d orientation_deg = {}; ///< bearing, downtilt, roll
};

/// The antennas at one end of a link, as in TR 38.901, 7.1 and 7.3.
class CUDSP_API antenna_array
{
public:
    /// Panels in the y-z plane that look along +x. Ports count rows from the top first, then
    /// columns from the least y, slants, rows of panels and columns of panels.
    explicit antenna_array(const array_options& options = {});

    int size() const { return int(d_positions.size()); }

    /// By port, before the rotation.
    const std::vector<vector_3d>& positions() const { return d_positions; }
    const std::vector<double>& slants_deg() const { return d_slants_deg; }

    const std::string& pattern() const { return d_pattern; }
    const vector_3d& orientation_deg() const { return d_orientation_deg; }

    /// The array's own x, y and z after the rotation.
    std::array<vector_3d, 3> axes() const;

    /// Each port's response to the two polarisations, zenith's first, of a wave in a direction
    /// that points away from the array.
    std::vector<std::array<std::complex<double>, 2>> response(double zenith_deg,
                                                              double azimuth_deg) const;

private:
    friend antenna_array custom_array(const std::vector<vector_3d>&, const array_options&);

    std::vector<vector_3d> d_positions;
    std::vector<double> d_slants_deg;
    std::string d_pattern;
    vector_3d d_orientation_deg;
};

/// Antennas anywhere. Of the options it takes the pattern, the orientation, and one slant for
/// all or one for each.
CUDSP_API antenna_array custom_array(const std::vector<vector_3d>& positions,
                                     const array_options& options = {});

} // namespace gr::cudsp::dsp
