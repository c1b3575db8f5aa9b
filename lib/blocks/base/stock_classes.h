// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <gnuradio/block.h>

namespace gr::cudsp
{

/// The Python name of our block that can replace a stock one; empty if there is none.
std::string twin_of(const gr::block& stock);

} // namespace gr::cudsp
