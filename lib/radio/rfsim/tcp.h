// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "io/owned_descriptor.h"
#include "radio/address.h"

#include <sys/uio.h>

#include <vector>

namespace gr::cudsp::radio
{

using io::owned_descriptor;

/// At that address alone. Throws std::invalid_argument with `name` and the cause.
owned_descriptor listen_at(const host_and_port& address, const std::string& name);

bool becomes_readable(int descriptor, int milliseconds);

/// These two give a blocking connection that sends at once and probes a silent machine, or
/// none.
owned_descriptor accept_from(int listener);
owned_descriptor connect_to(const host_and_port& address);

/// False if the connection has ended.
bool send_all(int connection, std::vector<iovec> parts);

} // namespace gr::cudsp::radio
