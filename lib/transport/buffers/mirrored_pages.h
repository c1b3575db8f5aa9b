// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <cstddef>
#include <memory>

namespace gr::cudsp::transport
{

/// Zeroed host memory that appears twice, back to back. Pages cost nothing until touched.
std::shared_ptr<char> map_host_twice(std::size_t bytes);

} // namespace gr::cudsp::transport
