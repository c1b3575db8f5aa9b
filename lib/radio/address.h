// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <gr-cudsp/api.h>

#include <string>

namespace gr::cudsp::radio
{

/// Takes an address as it stands in a radio's own settings, which is for the other end, and
/// returns it as ZeroMQ wants it at ours. Throws std::invalid_argument if it cannot work, or if
/// listening there would remove a file or another program's socket. No peer notices the check.
CUDSP_API std::string checked_address(const std::string& address, bool listens);

struct host_and_port {
    std::string host, port;
};

/// The same for a plain TCP address, which is HOST:PORT.
CUDSP_API host_and_port checked_host_and_port(const std::string& address, bool listens);

} // namespace gr::cudsp::radio
