// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <gr-cudsp/device_block.h>

#include <gnuradio/sync_block.h>

namespace gr::cudsp
{

/// I^2 + Q^2 of each sample, so that a power measurement stays on the GPU. Tags pass through.
class complex_to_mag_squared : virtual public gr::sync_block, public device_block
{
public:
    using sptr = std::shared_ptr<complex_to_mag_squared>;

    /// \param vlen samples in an item
    static sptr make(std::int64_t vlen = 1, const std::string& device = "auto");
};

} // namespace gr::cudsp
