// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <gr-cudsp/dsp/grid_restrict.h>
#include <gr-cudsp/operation_block.h>

namespace gr::cudsp
{

/**
 * Multigrid restriction: the half-band filter, centred, and every second point, along axes of a
 * grid.
 *
 * An item is one row, the grid's last axis. A partial last grid is dropped with a warning. If
 * any other axis is restricted, tags move to the first row of their grid.
 */
template <class T>
class grid_restrict : public operation_block<block>
{
public:
    using sptr = std::shared_ptr<grid_restrict>;
    using operation_block<block>::operation_block;

    /// \param shape the points on each of 1 to 3 axes
    static sptr make(const std::vector<std::int64_t>& shape,
                     const dsp::restriction_options& options = {},
                     const std::string& device = "auto")
    {
        const char* suffix = std::is_same_v<T, float>        ? "vff"
                             : std::is_same_v<T, double>     ? "vdd"
                             : std::is_same_v<T, gr_complex> ? "vcc"
                                                             : "vzz";
        return create<grid_restrict>(std::string("grid_restrict_") + suffix,
                                     {shape, options.order, options.border, options.axes},
                                     device);
    }

    std::vector<std::int64_t> output_shape() const
    {
        return std::any_cast<std::vector<std::int64_t>>(invoke("output_shape", {}));
    }
};

using grid_restrict_vff = grid_restrict<float>;
using grid_restrict_vcc = grid_restrict<std::complex<float>>;
using grid_restrict_vdd = grid_restrict<double>;
using grid_restrict_vzz = grid_restrict<std::complex<double>>;

} // namespace gr::cudsp
